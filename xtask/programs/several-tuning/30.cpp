#include <bits/stdc++.h>
using namespace std;

struct Node {
    int x, y, cost;
    bitset<512> gone;
    bool operator<(const Node &other) const {
        return cost < other.cost;
    }
};

int w, h;
int g[20][20];
int dx[] = {0, 0, -1, 1};
int dy[] = {-1, 1, 0, 0};

inline int id(int x, int y) {
    return y * h + x;
}

int shortest(int sx, int sy) {
    priority_queue<Node> pq;
    Node s;
    s.x = sx;
    s.y = sy;
    s.cost = 0;
    pq.push(s);
    while (!pq.empty()) {
        Node u = pq.top();
        pq.pop();
        if (u.cost >= 10) continue;
        for (int d = 0; d < 4; d++) {
            int x = u.x + dx[d], y = u.y + dy[d];
            for (int len = 0; x >= 0 && x < w && y >= 0 && y < h; len++) {
                if (g[y][x] == 3) return u.cost + 1;
                if (g[y][x] == 1 && !u.gone[id(x, y)]) {
                    if (len == 0) break;
                    Node v = u;
                    v.gone[id(x, y)] = 1;
                    v.x = x - dx[d];
                    v.y = y - dy[d];
                    v.cost++;
                    pq.push(v);
                    break;
                }
                x += dx[d];
                y += dy[d];
            }
        }
    }
    return -1;
}

int main() {
    while (cin >> w >> h) {
        if (!w && !h) break;
        int sx = 0, sy = 0;
        for (int y = 0; y < h; y++) {
            for (int x = 0; x < w; x++) {
                cin >> g[y][x];
                if (g[y][x] == 2) {
                    sx = x;
                    sy = y;
                }
            }
        }
        cout << shortest(sx, sy) << endl;
    }
}

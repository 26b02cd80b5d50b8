#include <iostream>
#include <queue>
#include <bitset>
using namespace std;

struct State {
    int y, x, turn;
    bitset<400> wall;
};

int w, h, gy, gx;
const int dy[] = {1, -1, 0, 0};
const int dx[] = {0, 0, 1, -1};

int bfs(State first) {
    queue<State> que;
    que.push(first);
    while (!que.empty()) {
        State cur = que.front();
        que.pop();
        for (int d = 0; d < 4; d++) {
            int y = cur.y, x = cur.x;
            while (true) {
                int ny = y + dy[d], nx = x + dx[d];
                if (ny < 0 || nx < 0 || ny >= h || nx >= w) break;
                if (ny == gy && nx == gx) return cur.turn + 1;
                if (cur.wall[ny * w + nx]) {
                    if ((y != cur.y || x != cur.x) && cur.turn < 9) {
                        State nxt = cur;
                        nxt.y = y;
                        nxt.x = x;
                        nxt.turn++;
                        cur.wall[ny * w + nx] = false;
                        que.push(nxt);
                    }
                    break;
                }
                y = ny;
                x = nx;
            }
        }
    }
    return -1;
}

int main() {
    while (cin >> w >> h && w > 0) {
        State s;
        s.turn = 0;
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                int v;
                cin >> v;
                if (v == 1) s.wall[i * w + j] = true;
                if (v == 2) { s.y = i; s.x = j; }
                if (v == 3) { gy = i; gx = j; }
            }
        }
        cout << bfs(s) << "\n";
    }
}

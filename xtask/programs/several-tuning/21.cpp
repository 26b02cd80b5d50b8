#include <bits/stdc++.h>
using namespace std;

struct Vec {
    int x, y;
    Vec(int x = 0, int y = 0) : x(x), y(y) {}
    Vec operator+(const Vec &o) const { return Vec(x + o.x, y + o.y); }
    bool operator==(const Vec &o) const { return x == o.x && y == o.y; }
};

vector<vector<int>> rink;
vector<Vec> dirs = {Vec(1, 0), Vec(0, 1), Vec(-1, 0), Vec(0, -1)};
int fewest;

bool valid(Vec p) {
    return p.y >= 0 && p.y < (int)rink.size() && p.x >= 0 && p.x < (int)rink[p.y].size();
}

int &at(Vec p) {
    return rink[p.y][p.x];
}

void explore(Vec from, int shots) {
    if (shots >= fewest) return;
    for (Vec d : dirs) {
        Vec p = from;
        while (valid(p + d) && at(p + d) != 1) {
            p = p + d;
            if (at(p) == 3) {
                fewest = shots;
                return;
            }
        }
        if (p == from) continue;
        if (valid(p + d)) {
            at(p + d) = 0;
            explore(p, shots + 1);
            at(p + d) = 1;
        } else {
            explore(p, shots + 1);
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    int w, h;
    while (cin >> w >> h && w > 0) {
        Vec start;
        for (int y = 0; y < h; y++) {
            vector<int> line(w);
            for (int x = 0; x < w; x++) {
                cin >> line[x];
                if (line[x] == 2) start = Vec(x, y);
            }
            rink.push_back(line);
        }
        fewest = 11;
        explore(start, 1);
        cout << (fewest <= 10 ? fewest : -1) << '\n';
    }
    return 0;
}

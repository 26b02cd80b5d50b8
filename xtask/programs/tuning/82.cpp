#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

struct Vec {
    int x, y;
    Vec(int x = 0, int y = 0) : x(x), y(y) {}
    Vec operator+(const Vec& o) const { return Vec(x + o.x, y + o.y); }
    bool operator==(const Vec& o) const { return x == o.x && y == o.y; }
};

struct Solver {
    int w, h, best;
    vector<int> data;

    bool contains(Vec p) { return p.x >= 0 && p.y >= 0 && p.x < w && p.y < h; }
    int& cell(Vec p) { return data[p.y * w + p.x]; }

    void dfs(Vec from, int n) {
        static const Vec V[] = {Vec(1, 0), Vec(-1, 0), Vec(0, 1), Vec(0, -1)};
        if (n >= best) return;
        for (const Vec& v : V) {
            Vec p = from;
            while (contains(p + v) && cell(p + v) != 1) {
                p = p + v;
                if (cell(p) == 3) {
                    best = n;
                    return;
                }
            }
            if (p == from) continue;
            if (!contains(p + v)) {
                dfs(p, n + 1);
                continue;
            }
            cell(p + v) = 0;
            dfs(p, n + 1);
            cell(p + v) = 1;
        }
    }

    int run() {
        data.resize(w * h);
        for (int& a : data) cin >> a;
        int s = find(data.begin(), data.end(), 2) - data.begin();
        best = 11;
        dfs(Vec(s % w, s / w), 1);
        return best == 11 ? -1 : best;
    }
};

int main() {
    Solver s;
    while (cin >> s.w >> s.h && s.w) cout << s.run() << endl;
}

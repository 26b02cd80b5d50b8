#include <bits/stdc++.h>
using namespace std;
using P = pair<int, int>;

int main() {
    int w, h;
    while (cin >> w >> h, w) {
        vector<vector<int>> a(h, vector<int>(w));
        P s;
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                cin >> a[i][j];
                if (a[i][j] == 2) s = P(i, j);
            }
        }
        const vector<P> ds = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
        auto at = [&](int y, int x) {
            return (y < 0 || x < 0 || y >= h || x >= w) ? -1 : a[y][x];
        };
        int ans = 11;
        function<void(int, int, int)> f = [&](int y, int x, int n) {
            if (n >= ans) return;
            for (const P &d : ds) {
                int ny = y, nx = x, v;
                while ((v = at(ny + d.first, nx + d.second)) == 0 || v == 2) {
                    ny += d.first;
                    nx += d.second;
                }
                if (v == 3) ans = min(ans, n);
                if (v != 1) continue;
                if (ny != y && nx != x) {
                    a[ny + d.first][nx + d.second] = 0;
                    f(ny, nx, n + 1);
                    a[ny + d.first][nx + d.second] = 1;
                }
            }
        };
        f(s.first, s.second, 1);
        cout << (ans > 10 ? -1 : ans) << endl;
    }
}

#include <bits/stdc++.h>
#define rep(i, a, b) for (int i = a; i < b; i++)
#define chmin(a, b) a = min(a, b)
using namespace std;
typedef long long ll;

int c[22][20];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

int main() {
    int w, h;
    while (cin >> w >> h, h) {
        int sy, sx;
        rep(i, 0, h + 2) rep(j, 0, w + 2) c[i][j] = 5;
        rep(i, 1, h + 1) rep(j, 1, w + 1) {
            cin >> c[i][j];
            if (c[i][j] == 2) {
                sy = i, sx = j;
                c[i][j] = 0;
            }
        }
        int ans = 11;
        function<void(int, int, int)> f = [&](int y, int x, int t) {
            if (t >= ans) return;
            rep(k, 0, 4) {
                int p = y, q = x;
                while (c[p + dy[k]][q + dx[k]] == 0) {
                    p += dy[k];
                    q += dx[k];
                }
                int &nxt = c[p + dy[k]][q + dx[k]];
                if (nxt == 3) chmin(ans, t);
                if (nxt == 1 && (p != y && q != x)) {
                    nxt = 0;
                    f(p, q, t + 1);
                    nxt = 1;
                }
            }
        };
        f(sy, sx, 1);
        cout << (ans == 11 ? -1 : ans) << endl;
    }
}

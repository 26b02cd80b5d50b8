#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < (int)(n); i++)
#define fi first
#define se second
using namespace std;
typedef pair<int, int> P;
typedef vector<vector<int>> Mat;

int h, w, ans;
P s, g;
int dy[] = {0, 1, 0, -1};
int dx[] = {1, 0, -1, 0};

bool ok(P p) {
    return 0 <= p.fi && p.fi < h && 0 <= p.se && p.se < w;
}

void rec(Mat &f, P p, int c) {
    if (p == g) {
        ans = min(ans, c);
        return;
    }
    if (c == 10) return;
    rep(k, 4) {
        P now = p;
        P nx(p.fi + dy[k], p.se + dx[k]);
        while (ok(nx) && f[nx.fi][nx.se] != 1) {
            now = nx;
            nx.fi += dy[k];
            nx.se += dx[k];
        }
        if (!ok(nx) || now == p) continue;
        f[nx.fi][nx.se] = 0;
        rec(f, now, c + 1);
        f[nx.fi][nx.se] = 1;
    }
}

int main() {
    while (cin >> w >> h, w) {
        Mat f(h, vector<int>(w));
        rep(i, h) rep(j, w) {
            cin >> f[i][j];
            if (f[i][j] == 2) s = P(i, j);
            if (f[i][j] == 3) g = P(i, j);
        }
        int ans = 1e9;
        rec(f, s, 0);
        cout << (ans == 1e9 ? -1 : ans) << endl;
    }
}

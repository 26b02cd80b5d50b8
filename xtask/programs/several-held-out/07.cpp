#include <bits/stdc++.h>
using namespace std;
#define REP(i, n) for (int i = 0; i < (int)(n); ++i)
typedef pair<int, int> P;

int w, h, ans;
int t[32][32];
P ds[] = {P(0, 1), P(1, 0), P(0, -1), P(-1, 0)};

void go(P p, int c) {
    if (c == 10) return;
    for (P d : ds) {
        int y = p.first + d.first, x = p.second + d.second;
        if (t[y][x] == 1) break;
        while (t[y][x] == 0) y += d.first, x += d.second;
        if (t[y][x] == 3) {
            ans = c + 1;
        } else if (t[y][x] == 1) {
            t[y][x] = 0;
            go(P(y - d.first, x - d.second), c + 1);
            t[y][x] = 1;
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    while (cin >> w >> h, w | h) {
        REP(i, 32) REP(j, 32) t[i][j] = 7;
        P s;
        REP(i, h) REP(j, w) {
            int v;
            cin >> v;
            if (v == 2) s = P(i + 1, j + 1), v = 0;
            t[i + 1][j + 1] = v;
        }
        ans = INT_MAX;
        go(s, 0);
        cout << (ans == INT_MAX ? -1 : ans) << "\n";
    }
}

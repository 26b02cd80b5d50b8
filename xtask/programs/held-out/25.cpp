#include <iostream>
#include <cstdio>
#define FOR(i, a, b) for (int i = (a); i < (b); ++i)
using namespace std;

const int dx[] = {-1, 1, 0, 0}, dy[] = {0, 0, -1, 1};
int g[21][21], w, h, ans;

bool legal(int x, int y) {
    return x > 0 && x < h && y >= 0 && y < w;
}

// 0: fail, 1: stopped, 2: goal
int move_stone(int &x, int &y, int d) {
    int steps = 0;
    while (legal(x + dx[d], y + dy[d])) {
        if (g[x + dx[d]][y + dy[d]] == 1) return steps > 0;
        x += dx[d];
        y += dy[d];
        ++steps;
        if (g[x][y] == 3) return 2;
    }
    return 0;
}

void dfs(int x, int y, int k) {
    if (k >= ans) return;
    FOR(d, 0, 4) {
        int a = x, b = y;
        int r = move_stone(a, b, d);
        if (r == 2) ans = k;
        if (r == 1) {
            g[a + dx[d]][b + dy[d]] = 0;
            dfs(a, b, k + 1);
            g[a + dx[d]][b + dy[d]] = 1;
        }
    }
}

int main() {
    while (scanf("%d%d", &w, &h), w + h) {
        int x = 0, y = 0;
        FOR(i, 0, h) FOR(j, 0, w) {
            scanf("%d", g[i] + j);
            if (g[i][j] == 2) x = i, y = j;
        }
        ans = 11;
        dfs(x, y, 1);
        printf("%d\n", ans > 10 ? -1 : ans);
    }
    return 0;
}

#include <cstdio>
#include <cstring>
#include <algorithm>
using namespace std;

const int dr[] = {-1, 0, 1, 0};
const int dc[] = {0, 1, 0, -1};
int G[26][26], R, C, ans;

void dfs(int r, int c, int cur) {
    if (cur >= ans) return;  // 最优性剪枝
    for (int d = 0; d < 4; d++) {
        int r2 = r + dr[d], c2 = c + dc[d];
        if (G[r2][c2] != 0) continue;
        while (G[r2][c2] == 0) r2 += dr[d], c2 += dc[d];
        if (G[r2][c2] == -1) continue;
        if (G[r2][c2] == 3) { ans = cur; return; }
        G[r2][c2] = 0;
        dfs(r2 - dr[d], c2 - dc[d], cur + 1);
        G[r2][c2] = 1;
    }
}

int main() {
    while (scanf("%d%d", &C, &R) == 2 && C) {
        memset(G, 0xff, sizeof(G));
        int r0 = 0, c0 = 0;
        for (int r = 1; r <= R; r++)
            for (int c = 1; c <= C; c++) {
                scanf("%d", &G[r][c]);
                if (G[r][c] == 2) { r0 = r; c0 = c; }
            }
        G[r0][c0] = 0;
        ans = 11;
        dfs(r0, c0, 1);
        printf("%d\n", ans == 11 ? -1 : ans);
    }
    return 0;
}

#include <iostream>
#include <cstdio>
#include <cstring>
using namespace std;

const int N = 26;
int mz[N][N];
int dp[N][N];  // 到每个格子的最少步数
int R, C, ret;
int dr[] = {-1, 1, 0, 0};
int dc[] = {0, 0, -1, 1};

bool judge(int r, int c) {
    return r >= 1 && r <= R && c >= 1 && c <= C;
}

void dfs(int r, int c, int k) {
    if (k >= 10 || k >= ret) return;
    if (dp[r][c] <= k) return;
    dp[r][c] = k;
    for (int i = 0; i < 4; i++) {
        int rr = r + dr[i], cc = c + dc[i];
        if (!judge(rr, cc) || mz[rr][cc] == 1) continue;
        while (judge(rr, cc) && mz[rr][cc] != 1 && mz[rr][cc] != 3) {
            rr += dr[i];
            cc += dc[i];
        }
        if (mz[rr][cc] == 3) {
            ret = min(ret, k + 1);
        } else {
            mz[rr][cc] = 0;
            dfs(rr - dr[i], cc - dc[i], k + 1);
            mz[rr][cc] = 1;
        }
    }
}

int main() {
    while (scanf("%d %d", &C, &R), C) {
        int r0, c0;
        memset(mz, 0, sizeof(mz));
        memset(dp, 0x3f, sizeof(dp));
        for (int i = 1; i <= R; i++)
            for (int j = 1; j <= C; j++) {
                scanf("%d", mz[i] + j);
                if (mz[i][j] == 2) {
                    r0 = i;
                    c0 = j;
                }
            }
        ret = 15;
        dfs(r0, c0, 0);
        printf("%d\n", ret > 10 ? -1 : ret);
    }
    return 0;
}

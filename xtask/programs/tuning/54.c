#include <stdio.h>

int b[20][20], w, h, ans;

void dfs(int y, int x, int c)
{
    int k;
    if (++c >= ans) return;

    for (k = y - 1; k >= 0 && b[k][x] == 0; k--);
    if (k >= 0 && b[k][x] == 3) { ans = c; return; }
    if (k >= 0 && k < y - 1) { b[k][x] = 0; dfs(k + 1, x, c); b[k][x] = 1; }

    for (k = y + 1; k < h && b[k][x] == 0; k++);
    if (k < h && b[k][x] == 3) { ans = c; return; }
    if (k < h && k > y + 1) { b[k][x] = 0; dfs(k - 1, x, c); b[k][x] = 1; }

    for (k = x - 1; k > 0 && b[y][k] == 0; k--);
    if (k >= 0 && b[y][k] == 3) { ans = c; return; }
    if (k >= 0 && k < x - 1) { b[y][k] = 0; dfs(y, k + 1, c); b[y][k] = 1; }

    for (k = x + 1; k < w && b[y][k] == 0; k++);
    if (k < w && b[y][k] == 3) { ans = c; return; }
    if (k < w && k > x + 1) { b[y][k] = 0; dfs(y, k - 1, c); b[y][k] = 1; }
}

int main(void)
{
    int i, j, y = 0, x = 0;
    while (scanf("%d%d", &w, &h) == 2 && w) {
        for (i = 0; i < h; i++) for (j = 0; j < w; j++) {
            scanf("%d", &b[i][j]);
            if (b[i][j] == 2) y = i, x = j, b[i][j] = 0;
        }
        ans = 11;
        dfs(y, x, 0);
        printf("%d\n", ans < 11 ? ans : -1);
    }
    return 0;
}

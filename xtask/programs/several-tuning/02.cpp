#include <stdio.h>
#include <string.h>
int ditu[30][30];
int kuan, gao, zuixiao;

void sousuo(int x, int y, int bushu)
{
    int i;
    if (bushu > 10 || bushu >= zuixiao) return;
    // 向上
    if (x > 1 && ditu[x-1][y] != 1) {
        for (i = x - 1; i >= 1; i--)
            if (ditu[i][y] != 0) break;
        if (ditu[i][y] == 3) {
            zuixiao = bushu;
            return;
        }
        if (ditu[i][y] == 1) {
            ditu[i][y] = 0;
            sousuo(i + 1, y, bushu + 1);
            ditu[i][y] = 1;
        }
    }
    // 向下
    if (x < gao && ditu[x+1][y] != 1) {
        for (i = x + 1; i <= kuan; i++)
            if (ditu[i][y] != 0) break;
        if (ditu[i][y] == 3) {
            zuixiao = bushu;
            return;
        }
        if (ditu[i][y] == 1) {
            ditu[i][y] = 0;
            sousuo(i - 1, y, bushu + 1);
            ditu[i][y] = 1;
        }
    }
    // 向左
    if (y > 1 && ditu[x][y-1] != 1) {
        for (i = y - 1; i >= 1; i--)
            if (ditu[x][i] != 0) break;
        if (ditu[x][i] == 3) {
            zuixiao = bushu;
            return;
        }
        if (ditu[x][i] == 1) {
            ditu[x][i] = 0;
            sousuo(x, i + 1, bushu + 1);
            ditu[i][y] = 1;
        }
    }
    // 向右
    if (y < kuan && ditu[x][y+1] != 1) {
        for (i = y + 1; i <= kuan; i++)
            if (ditu[x][i] != 0) break;
        if (ditu[x][i] == 3) {
            zuixiao = bushu;
            return;
        }
        if (ditu[x][i] == 1) {
            ditu[x][i] = 0;
            sousuo(x, i - 1, bushu + 1);
            ditu[x][i] = 1;
        }
    }
}

int main()
{
    int qx, qy;
    while (scanf("%d %d", &kuan, &gao) != EOF && kuan) {
        memset(ditu, 0, sizeof(ditu));
        for (int i = 1; i <= gao; i++)
            for (int j = 1; j <= kuan; j++) {
                scanf("%d", &ditu[i][j]);
                if (ditu[i][j] == 2) {
                    qx = i;
                    qy = j;
                }
            }
        zuixiao = 999;
        sousuo(qx, qy, 1);
        if (zuixiao == 999) printf("-1\n");
        else printf("%d\n", zuixiao);
    }
    return 0;
}

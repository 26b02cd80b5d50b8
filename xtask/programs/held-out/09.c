#include <stdio.h>

int rows, cols;
int ice[21][21];
int vx[] = {-1, 1, 0, 0};
int vy[] = {0, 0, -1, 1};

int get(int x, int y)
{
    if (x < 0 || y < 0 || x >= rows || y >= cols)
        return -1;
    return ice[x][y];
}

int can(int x, int y, int rest)
{
    int i, p, q, ok;
    if (rest == 0)
        return 0;
    for (i = 0; i < 4; i++) {
        p = x;
        q = y;
        while (get(p + vx[i], q + vy[i]) == 0) {
            p += vx[i];
            q += vy[i];
        }
        if (get(p + vx[i], q + vy[i]) == 3)
            return 1;
        if (get(p + vx[i], q + vy[i]) == -1 || (p == x && q == y))
            continue;
        ice[p + vx[i]][q + vy[i]] = 0;
        ok = can(p, q, rest - 1);
        ice[p + vx[i]][q + vy[i]] = 1;
        if (ok)
            return 1;
    }
    return 0;
}

int main()
{
    int i, j, x0 = 0, y0 = 0;
    while (scanf("%d %d", &rows, &cols) != EOF) {
        if (rows == 0 && cols == 0)
            break;
        for (i = 0; i < rows; i++) {
            for (j = 0; j < cols; j++) {
                scanf("%d", &ice[i][j]);
                if (ice[i][j] == 2) {
                    x0 = i;
                    y0 = j;
                    ice[i][j] = 0;
                }
            }
        }
        for (i = 1; i <= 10; i++)
            if (can(x0, y0, i))
                break;
        printf("%d\n", i <= 10 ? i : -1);
    }
    return 0;
}

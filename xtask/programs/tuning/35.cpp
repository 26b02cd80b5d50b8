#include <stdio.h>

int w, h;
int ice[21][21];
int result;
const int go[4][2] = {{0,-1},{0,1},{-1,0},{1,0}};

/* 0: cannot throw or lost, 1: stopped by a block, 2: goal */
int slide(int &x, int &y, int d)
{
    int n = 0;
    for (;;)
    {
        int a = x + go[d][0];
        int b = y + go[d][1];
        if (a < 0 || b < 0 || a >= h || b >= w) return 0;
        if (ice[a][b] == 3) return 2;
        if (ice[a][b] == 1) return n > 0;
        x = a;
        y = b;
        n++;
    }
}

void work(int x, int y, int used)
{
    for (int d = 0; d < 4; d++)
    {
        if (used + 1 >= result) return;
        int a = x, b = y;
        int state = slide(a, b, d);
        if (state == 2)
            result = used + 1;
        else if (state == 1)
        {
            ice[a + go[d][0]][b + go[d][1]] = 0;
            work(a, b, used + 1);
            ice[a + go[d][0]][b + go[d][1]] = 1;
        }
    }
}

int main()
{
    //freopen("in.txt", "r", stdin);
    while (scanf("%d%d", &w, &h) > 0 && h)
    {
        int x = 0, y = 0;
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++)
            {
                scanf("%d", &ice[i][j]);
                if (ice[i][j] == 2)
                {
                    x = i;
                    y = j;
                }
            }
        printf("%d %d\n", x, y);
        result = 11;
        work(x, y, 0);
        printf("%d\n", result != 11 ? result : -1);
    }
    return 0;
}

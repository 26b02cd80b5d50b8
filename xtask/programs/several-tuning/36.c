#include <stdio.h>

int a[21][21];
int n, m, ans;

void f(int x, int y, int s)
{
    int t;
    if (s >= ans)
        return;

    t = y + 1;
    while (t < m && a[x][t] != 1 && a[x][t] != 3)
        t++;
    if (t < m && a[x][t] == 3)
        ans = s;
    else if (t < m && t != y + 1)
    {
        a[x][t] = 0;
        f(x, t - 1, s + 1);
        a[x][t] = 1;
    }

    t = y - 1;
    while (t >= 0 && a[x][t] != 1 && a[x][t] != 3)
        t--;
    if (t > 0 && a[x][t] == 3)
        ans = s;
    else if (t > 0 && t != y - 1)
    {
        a[x][t] = 0;
        f(x, t + 1, s + 1);
        a[x][t] = 1;
    }

    t = x + 1;
    while (t < n && a[t][y] != 1 && a[t][y] != 3)
        t++;
    if (t < n && a[t][y] == 3)
        ans = s;
    else if (t < n && t != x + 1)
    {
        a[t][y] = 0;
        f(t - 1, y, s + 1);
    }

    t = x - 1;
    while (t >= 0 && a[t][y] != 1 && a[t][y] != 3)
        t--;
    if (t >= 0 && a[t][y] == 3)
        ans = s;
    else if (t >= 0 && t != x - 1)
    {
        a[t][y] = 0;
        f(t + 1, y, s + 1);
        a[t][y] = 1;
    }
}

int main()
{
    int i, j, p, q;
    while (scanf("%d%d", &m, &n) != EOF && m != 0)
    {
        for (i = 0; i < n; i++)
            for (j = 0; j < m; j++)
            {
                scanf("%d", &a[i][j]);
                if (a[i][j] == 2);
                {
                    p = i;
                    q = j;
                }
            }
        ans = 11;
        f(p, q, 1);
        if (ans == 11)
            ans = -1;
        printf("%d\n", ans);
    }
    return 0;
}

#include <stdio.h>
#include <string.h>

struct Point
{
    int x, y;
} st;

int row, col, best;
int mp[30][30];
int mv[4][2] = {0, 1, 0, -1, 1, 0, -1, 0};

void DFS(Point p, int t)
{
    if (t >= best - 1)
        return;
    for (int i = 0; i < 4; i++)
    {
        Point q = p;
        if (mp[q.x + mv[i][0]][q.y + mv[i][1]] == 1)
            continue;
        do
        {
            q.x += mv[i][0];
            q.y += mv[i][1];
            if (q.x < 1 || q.x > row || q.y < 1 || q.y > col)
                break;
            if (mp[q.x][q.y] == 3)
            {
                best = t + 1;
                return;
            }
            if (mp[q.x][q.y] == 1)
            {
                Point s = {q.x - mv[i][0], q.y - mv[i][1]};
                mp[q.x][q.y] = 0;
                DFS(s, t + 1);
                mp[q.x][q.y] = 1;
                break;
            }
        } while (1);
    }
}

int main()
{
    while (~scanf("%d %d", &row, &col))
    {
        if (row == 0 && col == 0)
            break;
        memset(mp, 0, sizeof mp);
        for (int i = 1; i <= row; i++)
            for (int j = 1; j <= col; j++)
            {
                scanf("%d", &mp[i][j]);
                if (mp[i][j] == 2)
                    st.x = i, st.y = j;
            }
        best = 11;
        DFS(st, 0);
        if (best > 10)
            puts("-1");
        else
            printf("%d\n", best);
    }
    return 0;
}

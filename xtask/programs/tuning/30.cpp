#include <cstdio>
#include <cstring>
#include <iostream>
using namespace std;

int Map[25][25];
bool vis[25][25];
int w, h, Min;
int dirx[4] = {-1, 1, 0, 0};
int diry[4] = {0, 0, -1, 1};

int judge(int x, int y)
{
    if (x < 0 || x >= h || y < 0 || y >= w) return -1;
    return Map[x][y];
}

void dfs(int x, int y, int num)
{
    if (num >= Min) return;
    if (vis[x][y]) return;
    vis[x][y] = true;
    for (int i = 0; i < 4; i++)
    {
        int k = 1;
        while (judge(x + k * dirx[i], y + k * diry[i]) == 0) k++;
        int ex = x + k * dirx[i];
        int ey = y + k * diry[i];
        if (judge(ex, ey) == 3)
        {
            Min = min(Min, num);
        }
        else if (judge(ex, ey) == 1 && k != 1)
        {
            Map[ex][ey] = 0;
            dfs(ex - dirx[i], ey - diry[i], num + 1);
            Map[ex][ey] = 1;
        }
    }
    vis[x][y] = false;
}

int main()
{
    while (scanf("%d%d", &w, &h) != EOF)
    {
        if (!w) break;
        int bx, by;
        for (int i = 0; i < h; i++)
        {
            for (int j = 0; j < w; j++)
            {
                scanf("%d", &Map[i][j]);
                if (Map[i][j] == 2) bx = i, by = j, Map[i][j] = 0;
            }
        }
        Min = 11;
        dfs(bx, by, 1);
        printf("%d\n", Min == 11 ? -1 : Min);
    }
    return 0;
}

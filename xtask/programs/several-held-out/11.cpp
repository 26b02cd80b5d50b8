#include <cstdio>
#include <cstring>

int W, H, Ans;
int Map[24][24];
bool vis[24][24];
const int fx[4] = {-1, 1, 0, 0}, fy[4] = {0, 0, -1, 1};

void Dfs(int x, int y, int s)
{
    if (s >= Ans) return;
    if (vis[x][y]) return;
    vis[x][y] = true;
    for (int i = 0; i < 4; i++)
    {
        int px = x, py = y;
        while (Map[px + fx[i]][py + fy[i]] == 0)
        {
            px += fx[i];
            py += fy[i];
        }
        int &c = Map[px + fx[i]][py + fy[i]];
        if (c == 3)
        {
            Ans = s;
            break;
        }
        if (px == x && py == y) continue;
        if (c == 1)
        {
            c = 0;
            Dfs(px, py, s + 1);
            c = 1;
        }
        else
            Dfs(px, py, s + 1);
    }
    vis[x][y] = false;
}

int main()
{
    while (scanf("%d%d", &W, &H) != EOF && W && H)
    {
        memset(Map, -1, sizeof(Map));
        int x = 1, y = 1;
        for (int i = 1; i <= H; i++)
            for (int j = 1; j <= W; j++)
            {
                scanf("%d", &Map[i][j]);
                if (Map[i][j] == 2) x = i, y = j, Map[i][j] = 0;
            }
        Ans = 11;
        Dfs(x, y, 1);
        printf("%d\n", Ans < 11 ? Ans : -1);
    }
    return 0;
}

#include <cstdio>
#include <cstring>
using namespace std;

const int MAXN = 24;
int mp[MAXN][MAXN];
int n, m, res;
int mv[4][2] = {0, 1, 0, -1, 1, 0, -1, 0};

// 深搜，t 为已经投掷的次数
void dfs(int x, int y, int t)
{
    if (t + 1 >= res) return;
    for (int d = 0; d < 4; d++)
    {
        int tx = x + mv[d][0], ty = y + mv[d][1];
        if (mp[tx][ty] == 1) continue;
        while (mp[tx][ty] == 0)
        {
            tx += mv[d][0];
            ty += mv[d][1];
        }
        if (mp[tx][ty] == 3) // 到达终点
        {
            res = t + 1;
            return;
        }
        if (mp[tx][ty] == 1) // 撞到石头
        {
            mp[tx][ty] = 0;
            dfs(tx - mv[d][0], ty - mv[d][1], t + 1);
            mp[tx][ty] = 1;
        }
    }
}

int main()
{
    while (~scanf("%d %d", &m, &n) && m)
    {
        int sx = 0, sy = 0;
        memset(mp, -1, sizeof(mp));
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
            {
                scanf("%d", &mp[i][j]);
                if (mp[i][j] == 2)
                {
                    sx = i;
                    sy = j;
                }
            }
        res = 11;
        dfs(sx, sy, 0);
        printf("%d\n", res == 11 ? -1 : res);
    }
    return 0;
}

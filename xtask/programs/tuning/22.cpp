#include <iostream>
using namespace std;

int g[25][25], w, h, sx, sy, mn;
int d[4][2] = { {1, 0}, {0, 1}, {-1, 0}, {0, -1} };

// dir == -1 : the stone is at rest
void dfs(int x, int y, int dir, int k)
{
    if (k >= mn)
        return;
    if (dir == -1)
    {
        for (int i = 0; i < 4; i++)
        {
            int a = x + d[i][0], b = y + d[i][1];
            if (a >= 0 && a < h && b >= 0 && b < w && g[a][b] != 1)
                dfs(a, b, i, k + 1);
        }
        return;
    }
    if (g[x][y] == 3)
    {
        mn = k;
        return;
    }
    int a = x + d[dir][0], b = y + d[dir][1];
    if (a < 0 || a >= h || b < 0 || b >= w)
        return;
    if (g[a][b] == 1)
    {
        g[a][b] = 0;
        dfs(x, y, -1, k);
        g[a][b] = 1;
    }
    else
        dfs(a, b, dir, k);
}

int main()
{
    while (cin >> w >> h && (w + h))
    {
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++)
            {
                cin >> g[i][j];
                if (g[i][j] = 2)
                {
                    sx = i;
                    sy = j;
                }
            }
        mn = 11;
        dfs(sx, sy, -1, 0);
        cout << (mn < 11 ? mn : -1) << endl;
    }
    return 0;
}

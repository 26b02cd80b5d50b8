#include <cstdio>

int w, h, lim;
int s[21][21];
const int dx[] = {0, 0, -1, 1};
const int dy[] = {-1, 1, 0, 0};
int gx, gy;

// 估价函数：不同行不同列至少还要两步
int hval(int x, int y) { return (x != gx) + (y != gy); }

bool ida(int x, int y, int g)
{
    if (g + hval(x, y) > lim) return false;
    for (int i = 0; i < 4; ++i)
    {
        int nx = x + dx[i], ny = y + dy[i], len = 0;
        for (; nx > 0 && nx <= h && ny > 0 && ny <= w; nx += dx[i], ny += dy[i], ++len)
        {
            if (nx == gx && ny == gy) return true;
            if (s[nx][ny] == 1)
            {
                if (!len) break;
                s[nx][ny] = 0;
                if (ida(nx - dx[i], ny - dx[i], g + 1)) return true;
                s[nx][ny] = 1;
                break;
            }
        }
    }
    return false;
}

int main()
{
    while (scanf("%d %d", &w, &h), w)
    {
        int x = 0, y = 0;
        for (int i = 1; i <= h; ++i)
            for (int j = 1; j <= w; ++j)
            {
                scanf("%d", &s[i][j]);
                if (s[i][j] == 2) x = i, y = j;
                else if (s[i][j] == 3) gx = i, gy = j;
            }
        lim = 1;
        while (lim <= 10 && !ida(x, y, 0)) ++lim;
        printf("%d\n", lim > 10 ? -1 : lim);
    }
    return 0;
}

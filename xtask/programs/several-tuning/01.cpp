#include <iostream>
#include <cstring>
using namespace std;

int w, h;
int board[25][25];
int best = 11;
int dx[4] = {0, 0, 1, -1};
int dy[4] = {1, -1, 0, 0};

bool inside(int x, int y)
{
    return x >= 0 && x < h && y >= 0 && y < w;
}

void dfs(int x, int y, int step)
{
    if (step >= 10)
        return;
    for (int i = 0; i < 4; i++)
    {
        int nx = x + dx[i];
        int ny = y + dy[i];
        while (inside(nx, ny) && board[nx][ny] == 0)
        {
            nx += dx[i];
            ny += dy[i];
        }
        if (!inside(nx, ny))
            continue;
        if (board[nx][ny] == 3)
        {
            if (step + 1 < best)
                best = step + 1;
            return;
        }
        board[nx][ny] = 0;
        dfs(nx - dx[i], ny - dy[i], step + 1);
        board[nx][ny] = 1;
    }
}

int main()
{
    while (cin >> h >> w)
    {
        if (w == 0 && h == 0)
            break;
        int sx, sy;
        for (int i = 0; i < h; i++)
        {
            for (int j = 0; j < w; j++)
            {
                cin >> board[i][j];
                if (board[i][j] == 2)
                {
                    sx = i;
                    sy = j;
                    board[i][j] = 0;
                }
            }
        }
        dfs(sx, sy, 0);
        if (best > 10)
            cout << -1 << endl;
        else
            cout << best << endl;
    }
    return 0;
}

#include <stdio.h>

int g[25][25];
int w, h, best;
int mv[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// dir = -1 : the stone is standing still
void dfs(int x, int y, int dir, int cnt)
{
	if (cnt > 10 || cnt >= best)
		return;
	if (g[x][y] == 3)
	{
		best = cnt;
		return;
	}
	if (dir == -1)
	{
		for (int i = 0; i < 4; i++)
		{
			if (g[x + mv[i][0]][y + mv[i][1]] != 1)
				dfs(x, y, i, cnt + 1);
		}
		return;
	}
	int nx = x + mv[dir][0];
	int ny = y + mv[dir][1];
	if (nx < 1 || nx > h || ny < 1 || ny > w)
		return;
	if (g[nx][ny] == 1)
	{
		g[nx][ny] = 0;
		dfs(x, y, -1, cnt);
		g[nx][ny] = 2;
	}
	else
	{
		dfs(nx, ny, dir, cnt + 1);
	}
}

int main()
{
	while (scanf("%d %d", &w, &h) == 2 && w > 1 && h > 1)
	{
		int x = 1, y = 1;
		for (int i = 1; i <= h; i++)
		{
			for (int j = 1; j <= w; j++)
			{
				scanf("%d", &g[i][j]);
				if (g[i][j] == 2)
				{
					x = i;
					y = j;
				}
			}
		}
		best = 1000;
		dfs(x, y, -1, 0);
		printf("%d\n", best == 1000 ? -1 : best);
	}
	return 0;
}

#include <iostream>
#include <cstdio>
using namespace std;

int W, H, Ans;
int M[22][22];
//上 右 下 左
int Dx[4] = { -1, 0, 1, 0 };
int Dy[4] = { 0, 1, 0, -1 };

bool Legal(int x, int y)
{
	return 1 <= x && x <= H && 1 <= y && y <= W;
}

void Dfs(int x, int y, int Step, int Last)
{
	if (Step >= Ans)
		return;
	for (int d = 0; d < 4; d++)
	{
		if (Last != -1 && d == (Last + 2) % 4)
			continue;
		int k = 1;
		while (Legal(x + k * Dx[d], y + k * Dy[d]) && M[x + k * Dx[d]][y + k * Dy[d]] % 2 == 0)
			k++;
		int ex = x + k * Dx[d], ey = y + k * Dy[d];
		if (!Legal(ex, ey))
			continue;
		if (M[ex][ey] == 3)
		{
			Ans = Step;
			return;
		}
		if (k == 1)
			continue;
		M[ex][ey] = 0;
		Dfs(ex - Dx[d], ey - Dy[d], Step + 1, d);
		M[ex][ey] = 1;
	}
}

int main()
{
	while (cin >> W >> H && W)
	{
		int Sx = 0, Sy = 0;
		for (int i = 1; i <= H; i++)
			for (int j = 1; j <= W; j++)
			{
				cin >> M[i][j];
				if (M[i][j] == 2)
					Sx = i, Sy = j;
			}
		Ans = 11;
		Dfs(Sx, Sy, 1, -1);
		cout << (Ans < 11 ? Ans : -1) << endl;
	}
	return 0;
}

#include <iostream>
#include <cstdio>
using namespace std;
#define MAX_W 20
#define MAX_H 20

int W, H;
int square[MAX_H][MAX_W];
int direction[4][2] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };
int shortest;

void dfs(int h, int w, int step)
{
	if (step >= 10 || step > shortest)
	{
		return;
	}
	for (int i = 0; i < 4; ++i)
	{
		int nh = h;
		int nw = w;
		for (int n = 0; ; ++n)
		{
			nh += direction[i][0];
			nw += direction[i][1];
			if (nh < 0 || nh >= H || nw < 0 || nw >= W) break;
			if (square[nh][nw] == 3)
			{
				if (step + 1 < shortest) shortest = step + 1;
				break;
			}
			if (square[nh][nw] == 1)
			{
				if (n > 0)
				{
					square[nh][nw] = 0;
					dfs(nh - direction[i][0], nw - direction[i][1], step++);
					square[nh][nw] = 1;
				}
				break;
			}
		}
	}
}

int main(int argc, char *argv[])
{
	while (cin >> W >> H, W > 0)
	{
		int sh, sw;
		for (int i = 0; i < H; ++i)
		{
			for (int j = 0; j < W; ++j)
			{
				cin >> square[i][j];
				if (square[i][j] == 2) sh = i, sw = j;
			}
		}
		shortest = 11;
		dfs(sh, sw, 0);
		cout << (shortest > 10 ? -1 : shortest) << endl;
	}
	return 0;
}

#include <iostream>
#include <cstring>
using namespace std;

int maze[23][23];
int col, row, least;
int ox[4] = {-1, 0, 0, 1};
int oy[4] = {0, -1, 1, 0};

void Search(int x, int y, int num)
{
	if (num == 10 || num >= least)
		return;
	for (int k = 0; k < 4; ++k)
	{
		int a = x + ox[k], b = y + oy[k];
		if (maze[a][b] == 1)
			continue;
		while (a > 0 && a <= row && b > 0 && b <= col && maze[a][b] % 2 == 0)
		{
			a += ox[k];
			b += oy[k];
		}
		if (maze[a][b] == 3)
			least = min(least, num + 1);
		else if (maze[a][b] == 1)
		{
			maze[a][b] = 0;
			Search(a - ox[k], b - oy[k], num + 1);
			maze[a][b] = 1;
		}
	}
}

int main()
{
	while (cin >> col >> row)
	{
		if (!col && !row)
			break;
		int x = 1, y = 1;
		for (int i = 1; i <= row; ++i)
			for (int j = 1; j <= col; ++j)
			{
				cin >> maze[i][j];
				if (maze[i][j] == 2)
					x = i, y = j;
			}
		least = 11;
		Search(x, y, 0);
		cout << (least < 11 ? least : -1) << endl;
	}
	return 0;
}

#include <stdio.h>
#define INF 9999

int map[22][22];
int W, H, min;
int dir[4][2] = {{-1,0},{1,0},{0,-1},{0,1}};

void go(int r, int c, int step)
{
	int k, a, b;
	if (step >= 10)
		return;
	for (k = 0; k < 4; k++) {
		a = r;
		b = c;
		while (1) {
			a += dir[k][0];
			b += dir[k][1];
			if (a < 0 || a >= H || b < 0 || b >= W)
				break;
			if (map[a][b] == 3) {
				if (step < min) min = step;
				break;
			}
			if (map[a][b] == 1) {
				if (a - dir[k][0] != r || b - dir[k][1] != c) {
					map[a][b] = 0;
					go(a - dir[k][0], b - dir[k][1], step + 1);
					map[a][b] = 1;
				}
				break;
			}
		}
	}
}

int main(void)
{
	int i, j, sr = 0, sc = 0;
	while (scanf("%d%d", &W, &H) == 2 && W != 0) {
		for (i = 0; i < H; i++)
			for (j = 0; j < W; j++) {
				scanf("%d", &map[i][j]);
				if (map[i][j] == 2) sr = i, sc = j;
			}
		min = INF;
		go(sr, sc, 1);
		if (min == INF) printf("-1\n");
		else printf("%d\n", min);
	}
	return 0;
}

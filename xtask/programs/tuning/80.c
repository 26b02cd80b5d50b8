#include <stdio.h>

#define WALL 1
#define GOAL 3
#define HOLE 7

int pad[23][23];
static const int ux[] = { 1, -1, 0, 0 }, uy[] = { 0, 0, 1, -1 };

int possible(int x, int y, int k)
{
	int d, ok = 0;

	for (d = 0; d < 4 && k > 0 && !ok; d++) {
		int s = x + ux[d], t = y + uy[d];

		if (pad[t][s] == WALL)
			continue;
		while (pad[t][s] == 0) {
			s += ux[d];
			t += uy[d];
		}
		if (pad[t][s] == GOAL) {
			ok = 1;
		} else if (pad[t][s] == WALL) {
			pad[t][s] = 0;
			ok = possible(s - ux[d], t - uy[d], k - 1);
			pad[t][s] = WALL;
		}
	}
	return (ok);
}

int main(void)
{
	int w, h, i, j, k, x = 0, y = 0;

	while (scanf("%d%d", &w, &h) == 2 && w + h > 0) {
		/* 周囲に番兵を置く */
		for (i = 0; i < 23; i++) {
			pad[i][0] = pad[i][w + 1] = HOLE;
			pad[0][i] = pad[w + 1][i] = HOLE;
		}
		for (i = 1; i <= h; i++) {
			for (j = 1; j <= w; j++) {
				scanf("%d", &pad[i][j]);
				if (pad[i][j] == 2) {
					pad[i][j] = 0;
					x = j;
					y = i;
				}
			}
		}
		for (k = 1; k <= 10; k++)
			if (possible(x, y, k))
				break;
		printf("%d\n", k == 11 ? -1 : k);
	}
	return (0);
}

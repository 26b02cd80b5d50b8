#include <stdio.h>

int a[22][22], W, H, min;

void f(int y, int x, int n)
{
	int i;
	if (n > 10 || n >= min) return;

	/* up */
	for (i = y - 1; i >= 0 && a[i][x] == 0; i--);
	if (i >= 0 && a[i][x] == 3) { min = n; return; }
	if (i >= 0 && i != y - 1) {
		a[i][x] = 0;
		f(i + 1, x, n + 1);
		a[i][x] = 1;
	}
	/* down */
	for (i = y + 1; i < H && a[i][x] == 0; i++);
	if (i < H && a[i][x] == 3) { min = n; return; }
	if (i < H && i != y + 1) {
		a[i][x] = 0;
		f(i - 1, x, n + 1);
		a[i][x] = 1;
	}
	/* right */
	for (i = x + 1; i < W && a[y][i] == 0; i++);
	if (i < W && a[y][i] == 3) { min = n; return; }
	if (i < W && i != x + 1) {
		a[y][i] = 0;
		f(y, i - 1, n + 1);
		a[y][i] = 1;
	}
	/* left */
	for (i = x - 1; i >= 0 && a[y][i] == 0; i--);
	if (i >= 0 && a[y][i] == 3) { min = n; return; }
	if (i >= 0 && i != x - 1) {
		a[y][i] = 0;
		f(y, i - 1, n + 1);
		a[y][i] = 1;
	}
}

int main(void)
{
	int i, j, x, y;
	for (;;) {
		scanf("%d %d", &W, &H);
		if (W == 0) break;
		for (i = 0; i < H; i++)
			for (j = 0; j < W; j++) {
				scanf("%d", &a[i][j]);
				if (a[i][j] == 2) {
					y = i;
					x = j;
					a[i][j] = 0;
				}
			}
		min = 11;
		f(y, x, 1);
		printf("%d\n", min < 11 ? min : -1);
	}
	return 0;
}

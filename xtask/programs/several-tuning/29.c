#include <stdio.h>

int w, h, kotae;
int ban[21][21];
int idou_x[4] = { -1, 0, 1, 0 };
int idou_y[4] = { 0, -1, 0, 1 };
int i, j;

void suberu(int x, int y, int te)
{
	int nx, ny;

	if (te > 10)
		return;
	for (i = 0; i < 4; i++) {
		nx = x + idou_x[i];
		ny = y + idou_y[i];
		while (nx >= 0 && nx < w && ny >= 0 && ny < h) {
			if (ban[ny][nx] == 3) {
				if (kotae == 0 || te < kotae)
					kotae = te;
				break;
			}
			if (ban[ny][nx] == 1) {
				/* 一マスも動いていない場合 */
				if (nx - idou_x[i] == x && ny - idou_y[i] == y)
					break;
				ban[ny][nx] = 0;
				suberu(nx - idou_x[i], ny - idou_y[i], te + 1);
				ban[ny][nx] = 1;
				break;
			}
			nx += idou_x[i];
			ny += idou_y[i];
		}
	}
}

int main(void)
{
	int sx, sy;

	for (;;) {
		scanf("%d %d", &w, &h);
		if (w == 0 && h == 0)
			return 0;
		for (i = 0; i < h; i++)
			for (j = 0; j < w; j++) {
				scanf("%d", &ban[i][j]);
				if (ban[i][j] == 2) {
					sx = j;
					sy = i;
				}
			}
		kotae = 0;
		suberu(sx, sy, 1);
		printf("%d\n", kotae);
	}
}

#include <stdio.h>

int w, h;
int p[20][20];
int mx[4] = {0, 1, 0, -1};
int my[4] = {-1, 0, 1, 0};

int kind(int x, int y) {
	if (x < 0 || x >= w) return 4;
	if (y < 0 || y >= h) return 4;
	return p[y][x] == 2 ? 0 : p[y][x];
}

int solve(int x, int y, int c) {
	int ans = -1;
	if (c == 10) return -1;
	for (int i = 0; i < 4; i++) {
		int l = 1;
		while (kind(x + mx[i] * l, y + my[i] * l) == 0) l++;
		int ex = x + mx[i] * l, ey = y + my[i] * l;
		if (kind(ex, ey) == 3) return c + 1;
		if (kind(ex, ey) == 4 || l == 1) continue;
		p[ey][ex] = 0;
		int t = solve(ex - mx[i], ey - my[i], c + 1);
		p[ey][ex] = 1;
		if (t != -1) {
			ans = t;
			break;
		}
	}
	return ans;
}

int main() {
	while (scanf("%d %d", &w, &h), w != 0) {
		int x = 0, y = 0;
		for (int i = 0; i < h; i++) {
			for (int j = 0; j < w; j++) {
				scanf("%d", &p[i][j]);
				if (p[i][j] == 2) x = j, y = i;
			}
		}
		printf("%d\n", solve(x, y, 0));
	}
	return 0;
}

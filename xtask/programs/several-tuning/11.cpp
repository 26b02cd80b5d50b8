#include <iostream>
#include <string.h>
using namespace std;

int stage[24][24];
int w, h;
int saitan;
int mx[] = {0, 1, 0, -1};
int my[] = {-1, 0, 1, 0};

void nageru(int x, int y, int kaisu) {
	if (kaisu > 10) return;
	for (int muki = 0; muki < 4; muki++) {
		int px = x + mx[muki];
		int py = y + my[muki];
		// 隣が壁なら投げられない
		if (stage[py][px] == 1) continue;
		while (stage[py][px] == 0 || stage[py][px] == 2) {
			px += mx[muki];
			py += my[muki];
		}
		// 場外
		if (stage[py][px] == -1) return;
		if (stage[py][px] == 3) {
			if (saitan == -1 || kaisu < saitan) saitan = kaisu;
			return;
		}
		stage[py][px] = 0;
		nageru(px - mx[muki], py - my[muki], kaisu + 1);
		stage[py][px] = 1;
	}
}

int main() {
	memset(stage, -1, sizeof(stage));
	while (cin >> w >> h) {
		if (w == 0) break;
		int sx, sy;
		for (int y = 1; y <= h; y++) {
			for (int x = 1; x <= w; x++) {
				cin >> stage[y][x];
				if (stage[y][x] == 2) {
					sx = x;
					sy = y;
				}
			}
		}
		saitan = -1;
		nageru(sx, sy, 1);
		cout << saitan << endl;
	}
	return 0;
}

#include <iostream>
#include <cstring>
using namespace std;
int n, m, sum;
int e[25][25];
int nxt[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
void dfs(int x, int y, int s) {
	if (s > 10) return;
	for (int k = 0; k <= 3; k++) {
		int tx = x, ty = y;
		int flag = 0; //0 出界 1 碰到障碍 2 到达
		if (e[x + nxt[k][0]][y + nxt[k][1]] == 1) continue;
		while (1) {
			tx += nxt[k][0];
			ty += nxt[k][1];
			if (tx < 1 || ty < 1 || tx > n || ty > m) break;
			if (e[tx][ty] == 1) { flag = 1; break; }
			if (e[tx][ty] == 3) { flag = 2; break; }
		}
		if (flag == 2 && s < sum) sum = s;
		if (flag == 1) {
			e[tx][ty] = 0;
			dfs(tx - nxt[k][0], ty - nxt[k][1], s + 1);
			e[tx][ty] = 1;
		}
	}
}
int main() {
	while (cin >> m >> n) {
		if (m == 0) break;
		int p, q;
		memset(e, 0, sizeof(e));
		for (int i = 1; i <= n; i++)
			for (int j = 1; j <= m; j++) {
				cin >> e[i][j];
				if (e[i][j] == 2) p = i, q = j;
			}
		sum = 99999999;
		dfs(p, q, 1);
		if (sum < 10) cout << sum << endl;
		else cout << -1 << endl;
	}
	return 0;
}

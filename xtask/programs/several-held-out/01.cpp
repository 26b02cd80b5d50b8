#include <cstdio>
#include <algorithm>
using namespace std;

const int INF = 1e9;
int w, h, best;
int a[22][22];
int dx[] = {0, 0, 1, -1};
int dy[] = {1, -1, 0, 0};

void dfs(int x, int y, int step) {
    if (step > 10 || step >= best) return;
    for (int i = 0; i < 4; i++) {
        int nx = x + dx[i], ny = y + dy[i];
        while (nx >= 0 && nx < h && ny >= 0 && ny < w) {
            if (a[nx][ny] == 3) {
                best = min(best, step + 1);
                break;
            }
            if (a[nx][ny] == 1) {
                a[nx][ny] = 0;
                dfs(nx - dx[i], ny - dy[i], step + 1);
                a[nx][ny] = 1;
                break;
            }
            nx += dx[i];
            ny += dy[i];
        }
    }
}

int main() {
    while (scanf("%d%d", &w, &h) == 2 && w) {
        int sx = 0, sy = 0;
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++) {
                scanf("%d", &a[i][j]);
                if (a[i][j] == 2) sx = i, sy = j;
            }
        best = INF;
        dfs(sx, sy, 0);
        printf("%d\n", best == INF ? -1 : best);
    }
    return 0;
}

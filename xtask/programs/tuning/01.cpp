#include <cstdio>
#include <algorithm>
using namespace std;

const int INF = 0x3f3f3f3f;
int w, h, ans;
int maze[25][25];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

bool inside(int x, int y) {
    return x >= 0 && x < h && y >= 0 && y < w;
}

void dfs(int x, int y, int step) {
    if (step >= 10) return;
    for (int i = 0; i < 4; i++) {
        int nx = x + dx[i], ny = y + dy[i];
        if (!inside(nx, ny) || maze[nx][ny] == 1) continue;
        while (inside(nx, ny) && maze[nx][ny] != 1 && maze[nx][ny] != 3) {
            nx += dx[i];
            ny += dy[i];
        }
        if (!inside(nx, ny)) continue;
        if (maze[nx][ny] == 3) {
            ans = min(ans, step);
            return;
        }
        maze[nx][ny] = 0;
        dfs(nx - dx[i], ny - dy[i], step + 1);
        maze[nx][ny] = 1;
    }
}

int main() {
    while (scanf("%d%d", &w, &h) == 2 && w) {
        int sx = 0, sy = 0;
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++) {
                scanf("%d", &maze[i][j]);
                if (maze[i][j] == 2) sx = i, sy = j;
            }
        ans = INF;
        dfs(sx, sy, 1);
        printf("%d\n", ans == INF ? -1 : ans);
    }
    return 0;
}

#include <iostream>
#include <algorithm>
using namespace std;

const int MAX_W = 20;
const int MAX_H = 20;
const int INF = 100000000;

int W, H;
int field[MAX_H + 1][MAX_W + 1];
int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};

int dfs(int y, int x, int depth) {
    if (depth >= 10) return INF;
    int res = INF;
    for (int i = 0; i < 4; i++) {
        int ny = y + dy[i], nx = x + dx[i];
        if (ny < 0 || H <= ny || nx < 0 || W <= nx) continue;
        if (field[ny][nx] == 1) break;
        while (0 <= ny && ny < H && 0 <= nx && nx < W) {
            if (field[ny][nx] == 3) return depth;
            if (field[ny][nx] == 1) {
                field[ny][nx] = 0;
                res = min(res, dfs(ny - dy[i], nx - dx[i], depth + 1));
                field[ny][nx] = 1;
                break;
            }
            ny += dy[i];
            nx += dx[i];
        }
    }
    return res;
}

int main() {
    while (cin >> W >> H && W) {
        int sy = 0, sx = 0;
        for (int i = 0; i < W; i++) {
            for (int j = 0; j < H; j++) {
                cin >> field[i][j];
                if (field[i][j] == 2) {
                    sy = i;
                    sx = j;
                }
            }
        }
        int res = dfs(sy, sx, 1);
        if (res == INF) res = -1;
        cout << res << endl;
    }
    return 0;
}

#include <iostream>
using namespace std;

int w, h, ans;
int field[25][25];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

bool in(int x, int y) {
    return 0 <= x && x < w && 0 <= y && y < h;
}

void dfs(int x, int y, int cnt) {
    if (cnt >= 10) return;
    for (int i = 0; i < 4; i++) {
        int nx = x + dx[i], ny = y + dy[i];
        if (!in(nx, ny) || field[ny][nx] == 1) continue;
        while (in(nx, ny) && field[ny][nx] != 1 && field[ny][nx] != 3) {
            nx += dx[i];
            ny += dy[i];
        }
        if (!in(nx, ny)) continue;
        if (field[ny][nx] == 3) {
            ans = min(ans, cnt + 1);
            continue;
        }
        field[ny][nx] = 0;
        dfs(nx - dx[i], ny - dy[i], cnt + 1);
    }
}

int main() {
    while (cin >> w >> h, w || h) {
        int sx = 0, sy = 0;
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++) {
                cin >> field[i][j];
                if (field[i][j] == 2) { sx = j; sy = i; }
            }
        ans = 100;
        dfs(sx, sy, 0);
        cout << (ans == 100 ? -1 : ans) << endl;
    }
    return 0;
}

#include <iostream>
using namespace std;

int room[22][22];
int w, h, fewest;
int sx[4] = {0, 1, 0, -1};
int sy[4] = {1, 0, -1, 0};

bool isIn(int x, int y) {
    if (x >= 0 && x < w && y >= 0 && y < h) return true;
    else return false;
}

void dfs(int x, int y, int cnt) {
    if (room[x][y] == 3) {
        if (cnt < fewest) fewest = cnt;
        return;
    }
    if (cnt == 10) return;
    for (int i = 0; i < 4; i++) {
        int nx = x, ny = y;
        while (isIn(nx + sx[i], ny + sy[i]) && room[nx + sx[i]][ny + sy[i]] != 1) {
            nx += sx[i];
            ny += sy[i];
        }
        if (nx == x && ny == y) continue;  //動けない
        if (room[nx][ny] == 3) {
            dfs(nx, ny, cnt + 1);
        } else if (isIn(nx + sx[i], ny + sy[i])) {
            room[nx + sx[i]][ny + sy[i]] = 0;
            dfs(nx, ny, cnt + 1);
            room[nx + sx[i]][ny + sy[i]] = 1;
        }
    }
}

int main() {
    while (cin >> w >> h, w) {
        int x, y;
        for (int j = 0; j < h; j++) {
            for (int i = 0; i < w; i++) {
                cin >> room[i][j];
                if (room[i][j] == 2) {
                    x = i;
                    y = j;
                }
            }
        }
        fewest = 50;
        dfs(x, y, 0);
        cout << (fewest == 50 ? -1 : fewest) << endl;
    }
}

#include <iostream>
using namespace std;

int board[21][21];
int w, h;
bool found = false;
int stepX[4] = {1, -1, 0, 0};
int stepY[4] = {0, 0, 1, -1};

bool isInside(int x, int y) {
    return x >= 0 && x <= w && y >= 0 && y < h;
}

void limitedSearch(int x, int y, int remaining) {
    if (remaining == 0 || found) return;
    for (int dir = 0; dir < 4; dir++) {
        int curX = x, curY = y;
        while (isInside(curX + stepX[dir], curY + stepY[dir])) {
            int nextX = curX + stepX[dir];
            int nextY = curY + stepY[dir];
            if (board[nextY][nextX] == 3) {
                found = true;
                return;
            }
            if (board[nextY][nextX] == 1) {
                if (curX != x || curY != y) {
                    board[nextY][nextX] = 0;
                    limitedSearch(curX, curY, remaining - 1);
                    board[nextY][nextX] = 1;
                }
                break;
            }
            curX = nextX;
            curY = nextY;
        }
    }
}

int main() {
    while (cin >> w >> h && w != 0) {
        int startX = 0, startY = 0;
        for (int y = 0; y < h; y++) {
            for (int x = 0; x < w; x++) {
                cin >> board[y][x];
                if (board[y][x] == 2) {
                    startX = x;
                    startY = y;
                }
            }
        }
        int depth = 0;
        while (!found && depth < 9) {
            depth++;
            limitedSearch(startX, startY, depth);
        }
        if (found) cout << depth << endl;
        else cout << -1 << endl;
    }
    return 0;
}

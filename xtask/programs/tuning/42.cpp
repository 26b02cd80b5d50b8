#include <iostream>
#include <algorithm>
using namespace std;

int w, h;
int tile[20][20];
const int mx[4] = {1, -1, 0, 0};
const int my[4] = {0, 0, 1, -1};

bool within(int x, int y) {
    if (x < 0 || y < 0) return false;
    return x < w && y < h;
}

int minThrows(int x, int y, int limit) {
    int best = 50;
    if (limit <= 0) return best;
    for (int k = 0; k < 4; k++) {
        int px = x + mx[k], py = y + my[k];
        if (within(px, py) && tile[py][px] == 1) continue;
        for (; within(px, py); px += mx[k], py += my[k]) {
            if (tile[py][px] == 3) return 1;
            if (tile[py][px] != 1) continue;
            tile[py][px] = 0;
            best = min(best, 1 + minThrows(px - mx[k], py - my[k], limit - 1));
            tile[py][px] = 1;
            break;
        }
    }
    return best;
}

int main() {
    for (;;) {
        int w, h;
        cin >> w >> h;
        if (w == 0 && h == 0) return 0;
        int x = 0, y = 0;
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                cin >> tile[i][j];
                if (tile[i][j] == 2) {
                    x = j;
                    y = i;
                }
            }
        }
        int n = minThrows(x, y, 10);
        if (n > 10) n = -1;
        cout << n << endl;
    }
}

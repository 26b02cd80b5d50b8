#include <iostream>
using namespace std;

int p[20][20];
int w, h, best;

void curl(int r, int c, int t) {
    if (t >= best) return;
    // right
    if (c + 1 < w && p[r][c + 1] != 1) {
        for (int j = c + 1; j < w; j++) {
            if (p[r][j] == 3) { best = t; return; }
            if (p[r][j] == 1) {
                p[r][j] = 0;
                curl(r, j - 1, t + 1);
                p[r][j] = 1;
                break;
            }
        }
    }
    // left
    if (c > 0 && p[r][c - 1] != 1) {
        for (int j = c - 1; j >= 0; j--) {
            if (p[r][j] == 3) { best = t; return; }
            if (p[r][j] == 1) {
                p[r][j] = 0;
                curl(r, j + 1, t + 1);
                p[r][j] = 1;
                break;
            }
        }
    }
    // down
    if (r + 1 < h && p[r + 1][c] != 1) {
        for (int i = r + 1; i < w; i++) {
            if (p[i][c] == 3) { best = t; return; }
            if (p[i][c] == 1) {
                p[i][c] = 0;
                curl(i - 1, c, t + 1);
                p[i][c] = 1;
                break;
            }
        }
    }
    // up
    if (r > 0 && p[r - 1][c] != 1) {
        for (int i = r - 1; i >= 0; i--) {
            if (p[i][c] == 3) { best = t; return; }
            if (p[i][c] == 1) {
                p[i][c] = 0;
                curl(i + 1, c, t + 1);
                p[i][c] = 1;
                break;
            }
        }
    }
}

int main() {
    while (cin >> w >> h, w != 0) {
        int r, c;
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++) {
                cin >> p[i][j];
                if (p[i][j] == 2) { r = i; c = j; }
            }
        best = 11;
        curl(r, c, 1);
        if (best == 11) best = -1;
        cout << best << endl;
    }
}

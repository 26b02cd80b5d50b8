#include <iostream>
#include <algorithm>
using namespace std;

struct Field {
    int w, h;
    char c[20][20];
    bool has(int y, int x) const { return y >= 0 && y < h && x >= 0 && x < w; }
};

int ay[4] = {0, -1, 0, 1};
int ax[4] = {1, 0, -1, 0};

int calc(Field f, int y, int x, int k) {
    if (k > 10) return 11;
    int mn = 11;
    int cy = y, cx = x;
    for (int d = 0; d < 4; d++) {
        int run = 0;
        while (f.has(cy + ay[d], cx + ax[d]) && f.c[cy + ay[d]][cx + ax[d]] != '1') {
            cy += ay[d];
            cx += ax[d];
            run++;
            if (f.c[cy][cx] == '3') return k;
        }
        if (run > 0 && f.has(cy + ay[d], cx + ax[d])) {
            Field g = f;
            g.c[cy + ay[d]][cx + ax[d]] = '0';
            mn = min(mn, calc(g, cy, cx, k + 1));
        }
    }
    return mn;
}

int main() {
    Field f;
    while (cin >> f.w >> f.h, f.w) {
        int y = 0, x = 0;
        for (int i = 0; i < f.h; i++)
            for (int j = 0; j < f.w; j++) {
                cin >> f.c[i][j];
                if (f.c[i][j] == '2') y = i, x = j;
            }
        int r = calc(f, y, x, 1);
        cout << (r < 11 ? r : -1) << endl;
    }
    return 0;
}

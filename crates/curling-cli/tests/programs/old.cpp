// A right solution in C++98, written as for the original judge. The tests edit its text.
#include <cstdio>
#include <cstring>
#include <iostream>
using namespace std;

const int MAX = 25;
int rink[MAX][MAX], w, h, best;
int way[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

bool inside(int x, int y) { return x >= 1 && x <= w && y >= 1 && y <= h; }

void slide(int x, int y, int throws) {
    if (throws >= best) return;
    for (int d = 0; d < 4; d++) {
        int x2 = x + way[d][0], y2 = y + way[d][1];
        if (!inside(x2, y2) || rink[y2][x2] == 1) continue;
        while (inside(x2, y2) && rink[y2][x2] % 2 == 0) x2 += way[d][0], y2 += way[d][1];
        if (!inside(x2, y2)) continue;
        if (rink[y2][x2] == 3) { best = throws; return; }
        rink[y2][x2] = 0;
        slide(x2 - way[d][0], y2 - way[d][1], throws + 1);
        rink[y2][x2] = 1;
    }
}

int main() {
    while (cin >> w >> h && w) {
        int x = 0, y = 0;
        memset(rink, 0, sizeof rink);
        for (int i = 1; i <= h; i++) {
            for (int j = 1; j <= w; j++) {
                cin >> rink[i][j];
                if (rink[i][j] == 2) x = j, y = i;
            }
        }
        best = 11;
        slide(x, y, 1);
        cout << (best > 10 ? -1 : best) << endl;
    }
    return 0;
}

#include <iostream>
using namespace std;

enum Cell { ICE = 0, BLOCK = 1, START = 2, GOAL = 3, OUT = 4 };

struct Solver {
    int w, h, sx, sy, best;
    int cells[20][20];

    int at(int x, int y) {
        return (x < 0 || y < 0 || x >= w || y >= h) ? OUT : cells[y][x];
    }

    void step(int x, int y, int n) {
        static const int DX[] = {1, 0, -1, 0};
        static const int DY[] = {0, 1, 0, -1};
        if (n >= best) return;
        for (int d = 0; d < 4; d++) {
            int tx = x + DX[d], ty = y + DY[d];
            if (at(tx, ty) == BLOCK) continue;
            while (at(tx, ty) == ICE || at(tx, ty) == START) {
                tx += DX[d];
                ty += DY[d];
            }
            switch (at(tx, ty)) {
            case BLOCK:
                cells[ty][tx] = ICE;
                step(tx - DX[d], ty - DY[d], n + 1);
                cells[ty][tx] = BLOCK;
            case GOAL:
                if (n < best) best = n;
                break;
            }
        }
    }

    bool read() {
        cin >> w >> h;
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++) {
                cin >> cells[i][j];
                if (cells[i][j] == START) {
                    sx = i;
                    sy = j;
                }
            }
        return w > 0;
    }
};

int main() {
    Solver s;
    while (s.read()) {
        s.best = 11;
        s.step(s.sx, s.sy, 1);
        cout << (s.best == 11 ? -1 : s.best) << endl;
    }
}

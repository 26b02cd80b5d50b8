#include <iostream>
#include <cstring>
using namespace std;

struct Pos {
    int r, c;
    Pos(int r = 0, int c = 0) : r(r), c(c) {}
    Pos operator+(const Pos &o) const { return Pos(r + o.r, c + o.c); }
};

const Pos D[4] = {Pos(0, 1), Pos(1, 0), Pos(0, -1), Pos(-1, 0)};
int table_[22][22];
int record;

int &cell(Pos p) { return table_[p.r][p.c]; }

void attempt(Pos from, int n) {
    if (n >= record) return;
    for (int i = 0; i < 4; i++) {
        if (cell(from + D[i]) == 1) continue;
        Pos p = from;
        while (cell(p + D[i]) != 1 && cell(p + D[i]) != -1) {
            p = p + D[i];
        }
        if (cell(p) == 3) {
            record = n;
            return;
        }
        Pos wall = p + D[i];
        if (cell(wall) == 1) {
            cell(wall) = 0;
            attempt(p, n + 1);
            cell(wall) = 1;
        }
    }
}

int main() {
    int w, h;
    while (cin >> w >> h && w && h) {
        memset(table_, -1, sizeof(table_));
        Pos s;
        for (int r = 1; r <= h; r++) {
            for (int c = 1; c <= w; c++) {
                cin >> table_[r][c];
                if (table_[r][c] == 2) s = Pos(r, c);
            }
        }
        record = 11;
        attempt(s, 1);
        cout << (record < 11 ? record : -1) << endl;
    }
    return 0;
}

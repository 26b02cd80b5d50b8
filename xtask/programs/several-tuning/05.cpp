#include <bits/stdc++.h>
using namespace std;

enum Cell { ICE, BLOCK, START, GOAL };
const int INF = 1000000;
const int MAX_THROWS = 10;

class Game {
public:
    Game(int w, int h) : width(w), height(h), cells(h, vector<int>(w)) {}

    void read() {
        for (int r = 0; r < height; ++r) {
            for (int c = 0; c < width; ++c) {
                cin >> cells[r][c];
                if (cells[r][c] == START) {
                    startRow = r;
                    startCol = c;
                }
            }
        }
    }

    int solve() {
        int result = search(startRow, startCol, 0);
        return result;
    }

private:
    int width, height;
    vector<vector<int> > cells;
    int startRow, startCol;

    bool onBoard(int r, int c) const {
        return r > 0 && r < height && c >= 0 && c < width;
    }

    int search(int row, int col, int used) {
        static const int dir[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        if (used > MAX_THROWS) {
            return INF;
        }
        int best = INF;
        for (int k = 0; k < 4; ++k) {
            int r = row;
            int c = col;
            while (onBoard(r, c) && cells[r][c] != BLOCK && cells[r][c] != GOAL) {
                r += dir[k][0];
                c += dir[k][1];
            }
            if (!onBoard(r, c)) {
                continue;
            }
            if (cells[r][c] == GOAL) {
                return used + 1;
            }
            if (abs(r - row) + abs(c - col) == 1) {
                continue;
            }
            cells[r][c] = ICE;
            int sub = search(r - dir[k][0], c - dir[k][1], used + 1);
            cells[r][c] = BLOCK;
            best = sub;
        }
        return best;
    }
};

int main() {
    int w, h;
    while (cin >> w >> h && w != 0) {
        Game game(w, h);
        game.read();
        cout << game.solve() << endl;
    }
    return 0;
}

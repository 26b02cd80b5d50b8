#include <iostream>
#include <algorithm>
using namespace std;

class Game {
public:
    bool read() {
        cin >> w_ >> h_;
        if (w_ == 0) return false;
        for (int r = 0; r < 22; r++)
            fill(cell_[r], cell_[r] + 22, '#');
        for (int r = 1; r <= h_; r++) {
            for (int c = 1; c <= w_; c++) {
                cin >> cell_[r][c];
                if (cell_[r][c] == '2') {
                    sr_ = r;
                    sc_ = c;
                    cell_[r][c] = '0';
                }
            }
        }
        return true;
    }

    int solve() {
        best_ = 11;
        play(sr_, sc_, 1);
        return best_ <= 10 ? best_ : -1;
    }

private:
    void play(int r, int c, int n) {
        static const int d[5] = {0, 1, 0, -1, 0};
        for (int k = 0; k < 4 && n < best_; k++) {
            int nr = r + d[k];
            int nc = c + d[k + 1];
            while (cell_[nr][nc] == '0') {
                nr += d[k];
                nc += d[k + 1];
            }
            switch (cell_[nr][nc]) {
            case '3':
                best_ = n;
                break;
            case '1':
                cell_[nr][nc] = '0';
                play(nr - d[k], nc - d[k + 1], n + 1);
                cell_[nr][nc] = '1';
                break;
            }
        }
    }

    char cell_[22][22];
    int w_, h_, sr_, sc_, best_;
};

int main() {
    Game g;
    while (g.read()) cout << g.solve() << endl;
    return 0;
}

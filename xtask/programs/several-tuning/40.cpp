#include <iostream>
using namespace std;

const int VACANT = 0;
const int BLOCK = 1;
const int START = 3;
const int GOAL = 2;

enum Result { FELL, STOPPED, WON };

struct Board {
    int width;
    int height;
    int square[20][20];
};

Board board;
int minimum;

Result slide(int &row, int col, int dRow, int dCol) {
    while (true) {
        int r = row + dRow;
        int c = col + dCol;
        if (r < 0 || r >= board.height || c < 0 || c >= board.width) {
            return FELL;
        }
        if (board.square[r][c] == GOAL) {
            return WON;
        }
        if (board.square[r][c] == BLOCK) {
            return STOPPED;
        }
        row = r;
        col = c;
    }
}

void tryAll(int row, int col, int moves) {
    int dRow[4] = {1, -1, 0, 0};
    int dCol[4] = {0, 0, 1, -1};
    if (moves >= minimum) {
        return;
    }
    for (int i = 0; i < 4; i++) {
        int r = row;
        int c = col;
        Result result = slide(r, c, dRow[i], dCol[i]);
        if (result == WON) {
            minimum = moves;
        } else if (result == STOPPED && !(r == row && c == col)) {
            board.square[r + dRow[i]][c + dCol[i]] = VACANT;
            tryAll(r, c, moves + 1);
            board.square[r + dRow[i]][c + dCol[i]] = BLOCK;
        }
    }
}

int main() {
    while (cin >> board.width >> board.height && board.width != 0) {
        int row = 0;
        int col = 0;
        for (int r = 0; r < board.height; r++) {
            for (int c = 0; c < board.width; c++) {
                cin >> board.square[r][c];
                if (board.square[r][c] == START) {
                    row = r;
                    col = c;
                }
            }
        }
        minimum = 9999;
        tryAll(row, col, 1);
        if (minimum == 9999) {
            cout << -1 << endl;
        } else {
            cout << minimum << endl;
        }
    }
    return 0;
}

#include <iostream>
#include <vector>
#include <climits>
using namespace std;

enum { ICE, ROCK, START, GOAL };

int fewest;

void explore(vector<vector<int>>& rink, int row, int col, int throws) {
    if (throws >= 10 || throws >= fewest) {
        return;
    }
    const int rows = rink.size();
    const int cols = rink[0].size();
    const pair<int, int> ways[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    for (auto way : ways) {
        int r = row;
        int c = col;
        int travelled = 0;
        bool fell = false;
        do {
            r += way.first;
            c += way.second;
            travelled++;
            fell = r < 0 || r >= rows || c < 0 || c >= cols;
        } while (!fell && rink[r][c] != ROCK && rink[r][c] != GOAL);

        if (fell) {
            return;
        }
        if (rink[r][c] == GOAL) {
            fewest = min(fewest, throws + 1);
            return;
        }
        if (travelled > 1) {
            rink[r][c] = ICE;
            explore(rink, r - way.first, c - way.second, throws + 1);
            rink[r][c] = ROCK;
        }
    }
}

int main() {
    int cols, rows;
    while (cin >> cols >> rows && cols != 0) {
        vector<vector<int>> rink(rows, vector<int>(cols));
        pair<int, int> start;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                cin >> rink[r][c];
                if (rink[r][c] == START) {
                    start = {r, c};
                }
            }
        }
        fewest = INT_MAX;
        explore(rink, start.first, start.second, 0);
        cout << (fewest == INT_MAX ? -1 : fewest) << '\n';
    }
}

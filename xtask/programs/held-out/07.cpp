#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct State {
    int row, col, moves;
    vector<vector<int> > grid;
};

const int dr[] = {0, 0, 1, -1};
const int dc[] = {1, -1, 0, 0};

int bfs(State first, int H, int W) {
    vector<vector<bool> > seen(H, vector<bool>(W, false));
    queue<State> q;
    q.push(first);
    while (!q.empty()) {
        State cur = q.front();
        q.pop();
        if (cur.moves == 10) break;
        if (seen[cur.row][cur.col]) continue;
        seen[cur.row][cur.col] = true;
        for (int k = 0; k < 4; ++k) {
            for (int len = 1;; ++len) {
                int r = cur.row + dr[k] * len;
                int c = cur.col + dc[k] * len;
                if (r < 0 || r >= H || c < 0 || c >= W) break;
                if (cur.grid[r][c] == 3) return cur.moves + 1;
                if (cur.grid[r][c] != 1) continue;
                if (len > 1) {
                    State nxt = cur;
                    nxt.grid[r][c] = 0;
                    nxt.row = r - dr[k];
                    nxt.col = c - dc[k];
                    nxt.moves++;
                    q.push(nxt);
                }
                break;
            }
        }
    }
    return -1;
}

int main() {
    int W, H;
    while (cin >> W >> H && W > 0) {
        State s;
        s.moves = 0;
        s.grid.assign(H, vector<int>(W));
        for (int r = 0; r < H; ++r)
            for (int c = 0; c < W; ++c) {
                cin >> s.grid[r][c];
                if (s.grid[r][c] == 2) s.row = r, s.col = c;
            }
        cout << bfs(s, H, W) << "\n";
    }
}

#include <bits/stdc++.h>
using namespace std;

struct State {
    int r, c;
    int moves;
    vector<string> grid;
};

const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};
int W, H;
queue<State> q;

int bfs(State first) {
    q.push(first);
    while (!q.empty()) {
        State cur = q.front();
        q.pop();
        if (cur.moves == 10) continue;
        for (int d = 0; d < 4; d++) {
            int r = cur.r;
            int c = cur.c;
            int len = 0;
            while (true) {
                int nr = r + DR[d];
                int nc = c + DC[d];
                if (nr < 0 || nr >= H || nc < 0 || nc >= W) break;
                if (cur.grid[nr][nc] == '3') return cur.moves + 1;
                if (cur.grid[nr][nc] == '1') {
                    if (len > 0) {
                        State nxt = cur;
                        nxt.r = r;
                        nxt.c = c;
                        nxt.moves++;
                        cur.grid[nr][nc] = '0';
                        q.push(nxt);
                    }
                    break;
                }
                r = nr;
                c = nc;
                len++;
            }
        }
    }
    return -1;
}

int main() {
    while (cin >> W >> H, W || H) {
        State s;
        s.moves = 0;
        s.grid.assign(H, string(W, '0'));
        for (int i = 0; i < H; i++) {
            for (int j = 0; j < W; j++) {
                cin >> s.grid[i][j];
                if (s.grid[i][j] == '2') {
                    s.r = i;
                    s.c = j;
                }
            }
        }
        cout << bfs(s) << "\n";
    }
}

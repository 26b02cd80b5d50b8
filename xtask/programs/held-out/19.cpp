#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;
typedef vector<vector<int>> Board;

const int INF = 1 << 20;
int w, h;

bool outside(int i, int j) { return i < 0 || j < 0 || i >= h || j >= w; }

int minThrows(Board &bd, int i, int j, int done) {
  if (bd[i][j] == 3) return done;
  if (done == 10) return INF;
  static const int di[] = {1, -1, 0, 0}, dj[] = {0, 0, 1, -1};
  int res = INF;
  for (int k = 0; k < 4; k++) {
    int ci = i, cj = j;
    while (!outside(ci + di[k], cj + dj[k]) && bd[ci + di[k]][cj + dj[k]] != 1) {
      ci += di[k];
      cj += dj[k];
    }
    if (ci == i && cj == j) continue;
    int bi = ci + di[k], bj = cj + dj[k];
    if (outside(bi, bj)) continue;
    bd[bi][bj] = 0;
    res = min(res, minThrows(bd, ci, cj, done + 1));
    bd[bi][bj] = 1;
  }
  return res;
}

int main() {
  while (cin >> w >> h && w) {
    Board bd(h, vector<int>(w));
    for (auto &line : bd)
      for (auto &v : line) cin >> v;
    int res = INF;
    for (int i = 0; i < h; i++)
      for (int j = 0; j < w; j++)
        if (bd[i][j] == 2) res = minThrows(bd, i, j, 0);
    cout << (res == INF ? -1 : res) << '\n';
  }
}

#include <iostream>
#include <vector>
using namespace std;

int W, H;
vector<vector<int> > ban;
const int vy[4] = {-1, 0, 1, 0}, vx[4] = {0, 1, 0, -1};

int look(int y, int x) {
  if (y < 0 || y >= H || x < 0 || x >= W) return -1;
  return ban[y][x];
}

int search(int y, int x, int n) {
  int r = 99;
  if (n > 10) return r;
  for (int d = 0; d < 4; d++) {
    int ty = y + vy[d], tx = x + vx[d];
    if (look(ty, tx) == 1) continue;
    while (look(ty, tx) == 0) {
      ty += vy[d];
      tx += vx[d];
    }
    if (look(ty, tx) == 3) return n;
    if (look(ty, tx) == 1) {
      ban[ty][tx] = 0;
      r = min(r, search(ty - vy[d], tx - vx[d], n + 1));
      ban[ty][tx] = 1;
    }
  }
  return r;
}

int main() {
  while (cin >> W >> H, W) {
    ban.assign(H, vector<int>(W, 0));
    int sy = 0, sx = 0;
    for (int y = 0; y < H; y++) {
      for (int x = 0; x < W; x++) {
        cin >> ban[y][x];
        if (ban[y][x] == 2) sy = y, sx = x;
      }
    }
    int r = search(sy, sx, 1);
    cout << r << endl;
  }
  return 0;
}

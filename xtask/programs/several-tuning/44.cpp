#include <cstdio>
#include <algorithm>

namespace {

int w, h;
int cell[32][32];
int opt;
const int ofs[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

bool isOut(int x, int y) {
  if (x < 0 || x >= w) return true;
  if (y < 0 || y >= w) return true;
  return false;
}

void backtrack(int x, int y, int turn, int prev) {
  if (turn >= 10) return;
  for (int k = 0; k < 4; ++k) {
    if (prev >= 0 && k == (prev + 2) % 4) continue;
    int tx = x, ty = y;
    bool hit = false;
    while (!hit) {
      tx += ofs[k][0];
      ty += ofs[k][1];
      if (isOut(tx, ty)) break;
      switch (cell[tx][ty]) {
        case 1:
          hit = true;
          break;
        case 3:
          opt = std::min(opt, turn);
          return;
      }
    }
    if (!hit) continue;
    int px = tx - ofs[k][0];
    int py = ty - ofs[k][1];
    if (px == x && py == y) continue;
    cell[tx][ty] = 0;
    backtrack(px, py, turn + 1, k);
    cell[tx][ty] = 1;
  }
}

}

int main() {
  while (std::scanf("%d%d", &w, &h) == 2 && w) {
    int sx = 0, sy = 0;
    for (int y = 0; y < h; ++y) {
      for (int x = 0; x < w; ++x) {
        std::scanf("%d", &cell[x][y]);
        if (cell[x][y] == 2) {
          sx = x;
          sy = y;
        }
      }
    }
    opt = 1 << 20;
    backtrack(sx, sy, 0, -1);
    std::printf("%d\n", opt > 10 ? -1 : opt);
  }
}

#include <cstdio>
#include <algorithm>

static const int LIMIT = 10;
static const int DX[] = {-1, 1, 0, 0};
static const int DY[] = {0, 0, -1, 1};
int w, h;
int area[20][20];

int calc(int x, int y, int n) {
  int res = LIMIT + 1;
  if (n > LIMIT) return res;
  int cx = x, cy = y;
  for (int i = 0; i < 4; i++) {
    for (int len = 0; ; len++) {
      int tx = cx + DX[i];
      int ty = cy + DY[i];
      if (tx < 0 || w <= tx || ty < 0 || h <= ty) break;
      if (area[tx][ty] == 3) return n;
      if (area[tx][ty] == 1) {
        if (len == 0) break;
        area[tx][ty] = 0;
        res = std::min(res, calc(cx, cy, n + 1));
        area[tx][ty] = 1;
        break;
      }
      cx = tx;
      cy = ty;
    }
  }
  return res;
}

int main() {
  while (true) {
    std::scanf("%d %d", &w, &h);
    if (!w && !h) break;
    int x0 = -1, y0 = -1;
    for (int y = 0; y < h; y++) {
      for (int x = 0; x < w; x++) {
        std::scanf("%d", &area[x][y]);
        if (area[x][y] == 2) {
          x0 = x;
          y0 = y;
        }
      }
    }
    int res = calc(x0, y0, 1);
    std::printf("%d\n", res > LIMIT ? -1 : res);
  }
  return 0;
}

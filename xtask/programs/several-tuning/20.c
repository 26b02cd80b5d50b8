#include <stdio.h>
#include <string.h>

typedef struct {
  int w, h;
  int masu[20][20];
} Ban;

static const int DX[4] = {0, 0, -1, 1};
static const int DY[4] = {-1, 1, 0, 0};

int naka(const Ban *b, int x, int y)
{
  return 0 <= x && x < b->w && 0 <= y && y < b->h;
}

/* ゴールまでの最小回数を返す */
int saiki(const Ban *b, int x0, int y0, int fukasa)
{
  Ban tsugi;
  int d, r, x, y;
  int saisho = 11;

  if (fukasa == 10) return 11;
  x = x0;
  y = y0;
  for (d = 0; d < 4; d++) {
    while (naka(b, x + DX[d], y + DY[d]) && b->masu[y + DY[d]][x + DX[d]] != 1) {
      x += DX[d];
      y += DY[d];
      if (b->masu[y][x] == 3) return fukasa + 1;
    }
    if (!naka(b, x + DX[d], y + DY[d])) continue;
    if (x == x0 && y == y0) continue;
    tsugi.w = b->w;
    tsugi.h = b->h;
    memcpy(tsugi.masu, b->masu, 20 * 20);
    tsugi.masu[y + DY[d]][x + DX[d]] = 0;
    r = saiki(&tsugi, x, y, fukasa + 1);
    if (r < saisho) saisho = r;
  }
  return saisho;
}

int main(void)
{
  Ban b;
  int i, j, sx = 0, sy = 0, r;

  while (scanf("%d%d", &b.w, &b.h) == 2 && b.w > 0) {
    for (i = 0; i < b.h; i++) {
      for (j = 0; j < b.w; j++) {
        scanf("%d", &b.masu[i][j]);
        if (b.masu[i][j] == 2) {
          sx = j;
          sy = i;
        }
      }
    }
    r = saiki(&b, sx, sy, 0);
    printf("%d\n", r > 10 ? -1 : r);
  }
  return 0;
}

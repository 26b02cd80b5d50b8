#include <stdio.h>

int board[20][20];
int w, h;
int bx, by;
const int DX[4] = {0, 0, -1, 1};
const int DY[4] = {-1, 1, 0, 0};

/* 残り n 回で必要な最小回数を返す */
int tansaku(int x, int y, int n)
{
  int d, r, kotae = 100;

  if (n == 0) return 100;
  for (d = 0; d < 4; d++) {
    int kyori = 0;
    bx = x;
    by = y;
    do {
      bx += DX[d];
      by += DY[d];
      kyori++;
      if (bx < 0 || bx >= w || by < 0 || by >= h) {
        kyori = 0;
        break;
      }
      if (board[by][bx] == 3) return 1;
    } while (board[by][bx] != 1);
    if (kyori <= 1) continue;
    board[by][bx] = 0;
    r = tansaku(bx - DX[d], by - DY[d], n - 1) + 1;
    board[by][bx] = 1;
    if (r < kotae) kotae = r;
  }
  return kotae;
}

int main(void)
{
  int i, j, x = 0, y = 0, r;

  while (scanf("%d %d", &w, &h), w) {
    for (i = 0; i < h; i++) {
      for (j = 0; j < w; j++) {
        scanf("%d", &board[i][j]);
        if (board[i][j] == 2) { x = j; y = i; }
      }
    }
    r = tansaku(x, y, 10);
    printf("%d\n", r < 100 ? r : -1);
  }
  return 0;
}

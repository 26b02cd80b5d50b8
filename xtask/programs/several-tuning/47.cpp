#include <cstdio>
#include <algorithm>
using namespace std;

int W, H;
int B[21][21];
int saizen;

void toku(int y, int x, int n);

// 横に投げる
void yoko(int y, int x, int s, int n) {
  for (int t = x + s; 0 <= t && t < W; t += s) {
    if (B[y][t] == 3) {
      saizen = min(saizen, n);
      return;
    }
    if (B[y][t] == 1) {
      B[y][t] = 0;
      toku(y, t - s, n + 1);
      B[y][t] = 1;
      return;
    }
  }
}

// 縦に投げる
void tate(int y, int x, int s, int n) {
  for (int t = y + s; 0 <= t && t < H; t += s) {
    if (B[t][x] == 3) {
      saizen = min(saizen, n);
      return;
    }
    if (B[t][x] == 1) {
      if (t == y + s) return;
      B[y][t] = 0;
      toku(t - s, x, n + 1);
      B[y][t] = 1;
      return;
    }
  }
}

void toku(int y, int x, int n) {
  if (n > 10) return;
  yoko(y, x, 1, n);
  yoko(y, x, -1, n);
  tate(y, x, 1, n);
  tate(y, x, -1, n);
}

int main() {
  while (1) {
    scanf("%d %d", &W, &H);
    if (W == 0) break;
    for (int i = 0; i < H; i++)
      for (int j = 0; j < W; j++)
        scanf("%d", &B[i][j]);
    saizen = 12345;
    for (int i = 0; i < H; i++)
      for (int j = 0; j < W; j++)
        if (B[i][j] == 2) toku(i, j, 1);
    if (saizen == 12345) saizen = -1;
    printf("%d\n", saizen);
    return 0;
  }
}

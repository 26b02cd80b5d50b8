#include <stdio.h>

int m[20][20], w, h;
int saisho = 11;

void nageru(int x, int y, int kai)
{
  int k;
  if (kai >= saisho) return;

  for (k = x + 1; k < w && m[y][k] != 1; k++)
    if (m[y][k] == 3) { saisho = kai; return; }
  if (k < w && k > x + 1) {
    m[y][k] = 0;
    nageru(k - 1, y, kai + 1);
    m[y][k] = 1;
  }

  for (k = x - 1; k > 0 && m[y][k] != 1; k--)
    if (m[y][k] == 3) { saisho = kai; return; }
  if (k > 0 && k < x - 1) {
    m[y][k] = 0;
    nageru(k + 1, y, kai + 1);
    m[y][k] = 1;
  }

  for (k = y + 1; k < h && m[k][x] != 1; k++)
    if (m[k][x] == 3) { saisho = kai; return; }
  if (k < h && k > y + 1) {
    m[k][x] = 0;
    nageru(x, k - 1, kai + 1);
  }

  for (k = y - 1; k >= 0 && m[k][x] != 1; k--)
    if (m[k][x] == 3) { saisho = kai; return; }
  if (k >= 0 && k < y - 1) {
    m[k][x] = 0;
    nageru(x, k + 1, kai + 1);
    m[k][x] = 1;
  }
}

int main(void)
{
  int i, j, x = 0, y = 0;
  while (1) {
    scanf("%d %d", &w, &h);
    if (w == 0 && h == 0) break;
    for (i = 0; i < h; i++)
      for (j = 0; j < w; j++) {
        scanf("%d", &m[i][j]);
        if (m[i][j] == 2) { x = j; y = i; }
      }
    nageru(x, y, 1);
    printf("%d\n", saisho == 11 ? -1 : saisho);
  }
  return 0;
}

#include <cstdio>
#include <vector>
#include <algorithm>
using namespace std;

// 行と列をビットで持つ
int rowb[20], colb[20];
int w, h, gy, gx;
vector<int> found;

void flip(int y, int x) {
  rowb[y] ^= 1 << x;
  colb[x] ^= 1 << y;
}

void dfs(int y, int x, int done) {
  if (done == 10) return;
  for (int s = -1; s <= 1; s += 2) {
    for (int j = x + s; 0 <= j && j < w; j += s) {
      if (y == gy && j == gx) { found.push_back(done + 1); return; }
      if (rowb[y] >> j & 1) {
        if (j != x + s) { flip(y, j); dfs(y, j - s, done + 1); flip(y, j); }
        break;
      }
    }
    for (int i = y + s; 0 <= i && i < h; i += s) {
      if (i == gy && x == gx) { found.push_back(done); return; }
      if (colb[x] >> i & 1) {
        if (i != y + s) { flip(i, x); dfs(i - s, x, done + 1); flip(i, x); }
        break;
      }
    }
  }
}

int main() {
  while (scanf("%d%d", &w, &h) == 2 && w) {
    fill(rowb, rowb + 20, 0);
    fill(colb, colb + 20, 0);
    found.clear();
    int sy = 0, sx = 0;
    for (int i = 0; i < h; i++)
      for (int j = 0, v; j < w; j++) {
        scanf("%d", &v);
        if (v == 1) flip(i, j);
        if (v == 2) sy = i, sx = j;
        if (v == 3) gy = i, gx = j;
      }
    dfs(sy, sx, 0);
    printf("%d\n", found.empty() ? -1 : *min_element(found.begin(), found.end()));
  }
}

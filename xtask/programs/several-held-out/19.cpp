#include <iostream>
#include <algorithm>
using namespace std;

const int MAX_W = 20, MAX_H = 20, INF = 1000;
int w, h, ans;
int area[MAX_H][MAX_W];
int dist[MAX_H][MAX_W];
int dx[4] = {1, 0, -1, 0}, dy[4] = {0, 1, 0, -1};

bool range(int y, int x) { return 0 <= y && y < h && 0 <= x && x < w; }

void dfs(int y, int x, int d) {
  if (d >= 10) return;
  if (dist[y][x] < d) return;
  dist[y][x] = d;
  for (int i = 0; i < 4; i++) {
    int ny = y + dy[i], nx = x + dx[i];
    if (!range(ny, nx) || area[ny][nx] != 0) continue;
    while (range(ny, nx) && area[ny][nx] == 0) {
      ny += dy[i];
      nx += dx[i];
    }
    if (!range(ny, nx)) continue;
    if (area[ny][nx] == 3) {
      ans = min(ans, d + 1);
    } else {
      area[ny][nx] = 0;
      dfs(ny - dy[i], nx - dx[i], d + 1);
      area[ny][nx] = 1;
    }
  }
}

void solve() {
  int sy = 0, sx = 0;
  for (int y = 0; y < h; y++) {
    for (int x = 0; x < w; x++) {
      cin >> area[y][x];
      dist[y][x] = INF;
      if (area[y][x] == 2) {
        area[y][x] = 0;
        sy = y;
        sx = x;
      }
    }
  }
  ans = INF;
  dfs(sy, sx, 0);
  cout << (ans < INF ? ans : -1) << endl;
}

int main() {
  while (cin >> w >> h && w) solve();
  return 0;
}

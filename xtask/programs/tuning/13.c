#include <stdio.h>
#define N 21
#define BLOCK 1
#define START 2
#define GOAL 3

int map[N][N];
int w, h;

int slide(int x, int y, int vx, int vy, int n);

int best_from(int x, int y, int n){
  int r[4], i, m = 11;
  if(n > 10) return 11;
  r[0] = slide(x, y, 1, 0, n);
  r[1] = slide(x, y, -1, 0, n);
  r[2] = slide(x, y, 0, 1, n);
  r[3] = slide(x, y, 0, -1, n);
  for(i = 0; i < 4; i++)
    if(r[i] < m) m = r[i];
  return m;
}

int slide(int x, int y, int vx, int vy, int n){
  int len = 0, r;
  while(1){
    x += vx;
    y += vy;
    if(x < 0 || y < 0 || x >= w || y >= h) return 11;
    if(map[y][x] == GOAL) return n;
    if(map[y][x] == BLOCK) break;
    len++;
  }
  if(len == 0) return 11;
  map[y][x] = 0;
  r = best_from(x - vx, y - vy, n + 1);
  map[y][x] = BLOCK;
  return r;
}

int main(){
  int i, j, sx = 0, sy = 0, r;
  while(scanf("%d%d", &w, &h) == 2 && w != 0){
    for(i = 0; i < h; i++){
      for(j = 0; j < w; j++){
        scanf("%d", map[i][j]);
        if(map[i][j] == START){
          sx = j;
          sy = i;
        }
      }
    }
    r = best_from(sx, sy, 1);
    printf("%d\n", r == 11 ? -1 : r);
  }
  return 0;
}

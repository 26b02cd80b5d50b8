#include <stdio.h>

int a[30][30];
int w, h, best;

void f(int y, int x, int n){
  int i;
  if(n > 10 || n >= best) return;

  // 上
  for(i = y - 1; i >= 0; i--){
    if(a[i][x] == 3){ best = n; return; }
    if(a[i][x] == 1){
      if(i != y - 1){ a[i][x] = 0; f(i + 1, x, n + 1); a[i][x] = 1; }
      break;
    }
  }
  // 下
  for(i = y + 1; i < w; i++){
    if(a[i][x] == 3){ best = n; return; }
    if(a[i][x] == 1){
      if(i != y + 1){ a[i][x] = 0; f(i - 1, x, n + 1); a[i][x] = 1; }
      break;
    }
  }
  // 左
  for(i = x - 1; i >= 0; i--){
    if(a[y][i] == 3){ best = n; return; }
    if(a[y][i] == 1){
      if(i != x - 1){ a[y][i] = 0; f(y, i + 1, n + 1); a[y][i] = 1; }
      break;
    }
  }
  // 右
  for(i = x + 1; i < w; i++){
    if(a[y][i] == 3){ best = n; return; }
    if(a[y][i] == 1){
      if(i != x + 1){ a[y][i] = 0; f(y, i - 1, n + 1); a[y][i] = 1; }
      break;
    }
  }
}

int main(){
  for(;;){
    int sy = 0, sx = 0;
    scanf("%d %d", &w, &h);
    if(w == 0) break;
    for(int i = 0; i < h; i++){
      for(int j = 0; j < w; j++){
        scanf("%d", &a[i][j]);
        if(a[i][j] == 2){ sy = i; sx = j; }
      }
    }
    best = 20;
    f(sy, sx, 1);
    printf("%d\n", best == 20 ? -1 : best);
  }
  return 0;
}

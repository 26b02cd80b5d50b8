#include <cstdio>
#define REP(i,n) for(int i=0;i<(n);i++)
#define LIMIT 10

int yoko, tate;
int banmen[22][22];
const int vx[] = {1, 0, -1, 0};
const int vy[] = {0, 1, 0, -1};

bool soto(int x, int y){
  return x < 0 || y < 0 || x >= yoko || y >= tate;
}

// 残り nokori 回でゴールできるか
bool tansaku(int x, int y, int nokori){
  if(nokori == 0) return false;
  REP(d, 4){
    int tx = x + vx[d], ty = y + vy[d];
    if(soto(tx, ty) || banmen[ty][tx] == 1) continue;
    while(!soto(tx, ty)){
      if(banmen[ty][tx] == 3) return true;
      if(banmen[ty][tx] == 1){
        banmen[ty][tx] = 0;
        bool ok = tansaku(tx, ty, nokori - 1);
        banmen[ty][tx] = 1;
        if(ok) return true;
        break;
      }
      tx += vx[d];
      ty += vy[d];
    }
  }
  return false;
}

int main(){
  freopen("input.txt", "r", stdin);
  while(scanf("%d%d", &yoko, &tate) == 2 && yoko){
    int sx = 0, sy = 0;
    REP(y, tate) REP(x, yoko){
      scanf("%d", &banmen[y][x]);
      if(banmen[y][x] == 2){
        sx = x;
        sy = y;
      }
    }
    int kotae = -1;
    // 反復深化
    for(int k = 1; k < LIMIT; k++){
      if(tansaku(sx, sy, k)){
        kotae = k;
        break;
      }
    }
    printf("%d\n", kotae);
  }
  return 0;
}

#include <iostream>
using namespace std;

const int SZ = 20;
const int OUT = 5;
int f[SZ][SZ];
int ay[4] = {-1, 0, 1, 0}, ax[4] = {0, 1, 0, -1};

int dfs(int y, int x, int n){
  int m = -1;
  if(n == 10) return -1;
  for(int r = 0; r < 4; r++){
    int yy = y + ay[r], xx = x + ax[r];
    if(f[yy][xx] == 1) continue;
    while(f[yy][xx] == 0 || f[yy][xx] == 2){
      yy += ay[r];
      xx += ax[r];
    }
    if(f[yy][xx] == OUT) continue;
    if(f[yy][xx] == 3) return n + 1;
    f[yy][xx] = 0;
    int t = dfs(yy - ay[r], xx - ax[r], n + 1);
    f[yy][xx] = 1;
    if(t != -1 && (m == -1 || t < m)) m = t;
  }
  return m;
}

int main(){
  int w, h;
  while(cin >> w >> h && w){
    int y = 1, x = 1;
    for(int i = 0; i <= h + 1; i++)
      for(int j = 0; j <= w + 1; j++)
        f[i][j] = OUT;
    for(int i = 1; i <= h; i++){
      for(int j = 1; j <= w; j++){
        cin >> f[i][j];
        if(f[i][j] == 2) y = i, x = j;
      }
    }
    cout << dfs(y, x, 0) << endl;
  }
  return 0;
}

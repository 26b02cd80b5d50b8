#include <bits/stdc++.h>
#define rep(i,n) for(int i=0;i<(int)(n);i++)
using namespace std;
int W,H;
int F[20][20];
const int vx[]={0,1,0,-1},vy[]={-1,0,1,0};
inline bool ok(int y,int x){return 0<=y&&y<H&&0<=x&&x<W;}
int rec(int y,int x,int rest){
  if(rest==0)return 1000;
  int ret=1000;
  rep(d,4){
    int ty=y+vy[d],tx=x+vx[d],len=0;
    while(ok(ty,tx)&&F[ty][tx]==0){
      ty+=vy[d];
      tx+=vx[d];
      len++;
    }
    if(!ok(ty,tx))continue;
    if(F[ty][tx]==3)return 1;
    if(F[ty][tx]==1&&len){
      F[ty][tx]=0;
      ret=min(ret,rec(ty-vy[d],tx-vx[d],rest-1)+1);
      F[ty][tx]=1;
    }
  }
  return ret;
}
int main(){
  while(cin>>W>>H,W){
    int sy,sx;
    rep(i,H)rep(j,W){
      cin>>F[i][j];
      if(F[i][j]==2){
        sy=i;
        sx=j;
      }
    }
    int r=rec(sy,sx,10);
    cout<<(r>10?-1:r)<<endl;
  }
}

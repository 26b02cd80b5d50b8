#include <bits/stdc++.h>
#define rep(i,n) for(int i=0;i<(n);i++)
#define OUT(y,x) ((y)<0||(x)<0||(y)>=H||(x)>=W)
using namespace std;

int W,H;
int b[20][20];
int ret=11;
const int d[5]={0,1,0,-1,0};

void rec(int y,int x,int dep){
  if(dep>=ret) return;
  rep(k,4){
    int Y=y+d[k],X=x+d[k+1];
    if(OUT(Y,X)||b[Y][X]==1) continue;
    for(;!OUT(Y,X);Y+=d[k],X+=d[k+1]){
      if(b[Y][X]==3){
        ret=dep;
        return;
      }
      if(b[Y][X]==1){
        b[Y][X]=0;
        rec(Y-d[k],X-d[k+1],dep+1);
        b[Y][X]=1;
        break;
      }
    }
  }
}

int main(){
  while(cin>>W>>H,W){
    rep(i,H)rep(j,W) cin>>b[i][j];
    rep(i,H)rep(j,W)if(b[i][j]==2) rec(i,j,1);
    cout<<(ret>10?-1:ret)<<endl;
  }
}

#include <bits/stdc++.h>
using namespace std;
#define rep(i,n) for(int i=0;i<n;++i)

struct Data{
  int y,x,cost;
  vector<short> del;
  bool operator<(const Data &r)const{
    return cost<r.cost;
  }
};

int H,W,fld[20][20];
int dy[]={-1,0,0,1},dx[]={0,-1,1,0};

int dijkstra(int sy,int sx){
  priority_queue<Data> pq;
  pq.push({sy,sx,0,{}});
  while(pq.size()){
    Data d=pq.top();pq.pop();
    if(fld[d.y][d.x]==3)return d.cost;
    if(d.cost==10)continue;
    rep(i,4){
      Data e=d;
      e.cost++;
      rep(j,20){
        int ny=e.y+dy[i],nx=e.x+dx[i];
        if(ny<0||nx<0||ny>=H||nx>=W)break;
        if(fld[ny][nx]==1&&!count(e.del.begin(),e.del.end(),ny*W+nx)){
          e.del.push_back(ny*W+nx);
          if(j)pq.push(e);
          break;
        }
        e.y=ny,e.x=nx;
        if(fld[ny][nx]==3){
          pq.push(e);
          break;
        }
      }
    }
  }
  return -1;
}

int main(){
  while(cin>>W>>H,H){
    int sy,sx;
    rep(i,H)rep(j,W){
      cin>>fld[i][j];
      if(fld[i][j]==2)sy=i,sx=j;
    }
    cout<<dijkstra(sy,sx)<<endl;
  }
}

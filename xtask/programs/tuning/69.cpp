#include <iostream>
#include <map>
#include <utility>
#define loop(i,a,b) for(int i=a;i<b;i++)
#define rep(i,a) loop(i,0,a)
#define mp make_pair
using namespace std;

int w,h,in[25][25];
int dx[]={1,0,-1,0},dy[]={0,1,0,-1};

// first: 0=失敗 1=衝突 3=ゴール, second: 進んだ距離
pair<int,int> trace(int y,int x,int d){
	loop(l,1,25){
		y+=dy[d];x+=dx[d];
		if(min(y,x)<0||y>=h||x>=w)break;
		if(in[y][x]==1||in[y][x]==3)return mp(in[y][x],l);
	}
	return mp(0,0);
}
int dfs(int y,int x,int co){
	int out=11;
	if(co>10)return out;
	rep(d,4){
		pair<int,int> p=trace(y,x,d);
		int l=p.second;
		if(p.first==3)return co;
		if(p.first==0||l==1)continue;
		in[y+dy[d]*l][x+dx[d]*l]=0;
		out=min(out,dfs(y+dy[d]*(l-1),x+dx[d]*(l-1),co+1));
		in[y+dy[d]*l][x+dx[d]*l]=1;
	}
	return out;
}
int main(){
	while(cin>>w>>h,w){
		int a,b;
		rep(i,w)rep(j,h){
			cin>>in[i][j];
			if(in[i][j]==2)a=i,b=j;
		}
		int out=dfs(a,b,1);
		if(out==11)out=-1;
		cout<<out<<endl;
	}
}

#include<stdio.h>
#include<algorithm>
using namespace std;
int b[30][30];
int w,h;
int dx[]={1,0,-1,0};
int dy[]={0,1,0,-1};
int solve(int y,int x,int c){
	if(c>9)return 99;
	int r=99;
	for(int i=0;i<4;i++){
		int Y=y+dy[i],X=x+dx[i];
		if(b[Y][X]==1)continue;
		while(Y>0&&X>0&&Y<=h&&X<=w){
			if(b[Y][X]==3)return c+1;
			if(b[Y][X]==1){
				b[Y][X]=0;
				r=min(r,solve(Y-dy[i],X-dx[i],c+1));
				b[Y][X]=1;
				break;
			}
			Y+=dy[i];X+=dx[i];
		}
	}
	return r;
}
int main(){
	while(scanf("%d%d",&w,&h),w){
		int sx,sy;
		for(int i=1;i<=h;i++)for(int j=1;j<=w;j++){
			scanf("%d",&b[i][j]);
			if(b[i][j]==2){sy=i;sx=j;}
		}
		int r=solve(sx,sy,0);
		printf("%d\n",r<99?r:-1);
	}
}

#include<iostream>
#include<cstdio>
#include<algorithm>
using namespace std;
const int maxn=25;
int a[maxn][maxn];
int n,m,ans;
int xx,yy;
int fx[4][2]={{0,1},{1,0},{0,-1},{-1,0}};
void dfs(int x,int y,int t)
{
	if(t>10)return;//超过十次
	for(int i=0;i<4;i++)
	{
		xx=x+fx[i][0];
		yy=y+fx[i][1];
		if(a[xx][yy]==1)continue;
		while(a[xx][yy]==0||a[xx][yy]==2)
		{
			xx+=fx[i][0];
			yy+=fx[i][1];
		}
		if(a[xx][yy]==3)//到达终点
		{
			ans=min(ans,t);
		}
		else if(a[xx][yy]==1)//撞到石头
		{
			a[xx][yy]=0;
			dfs(xx-fx[i][0],yy-fx[i][1],t+1);
			a[xx][yy]=1;
		}
	}
}
int main()
{
	while(cin>>m>>n&&m+n)
	{
		int bx,by;
		for(int i=0;i<maxn;i++)
			for(int j=0;j<maxn;j++)
				a[i][j]=-1;
		for(int i=1;i<=n;i++)
			for(int j=1;j<=m;j++)
			{
				cin>>a[i][j];
				if(a[i][j]==2)bx=i,by=j;
			}
		ans=0x3f3f3f3f;
		dfs(bx,by,1);
		if(ans==0x3f3f3f3f)printf("-1");
		else printf("%d\n",ans);
	}
	return 0;
}

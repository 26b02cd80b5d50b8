#include<cstdio>
#include<algorithm>
using namespace std;
int a[25][25],n,m,sx,sy,ans;
int xx[]={1,-1,0,0},yy[]={0,0,1,-1};
inline bool pd(int x,int y){return x>0&&y>0&&x<=n&&y<=m;}
void dfs(int x,int y,int z)
{
	if(z>=10||z>=ans)return;
	for(int i=0;i<4;i++)
		for(int u=x+xx[i],v=y+yy[i],l=0;pd(u,v);u+=xx[i],v+=yy[i],l++)
		{
			if(a[u][v]==3){ans=min(ans,z+1);return;}
			if(a[u][v]!=1)continue;
			if(l)a[u][v]=0,dfs(u-xx[i],v-yy[i],z+1),a[u][v]=1;
			break;
		}
}
int main()
{
	while(~scanf("%d%d",&m,&n))
	{
		ans=1e9;
		for(int i=1;i<=n;i++)
			for(int j=1;j<=m;j++)
			{
				scanf("%d",&a[i][j]);
				if(a[i][j]==2)sx=i,sy=j;
			}
		dfs(sx,sy,0);
		printf("%d\n",ans>10?-1:ans);
	}
	return 0;
}

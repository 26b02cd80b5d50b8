//POJ 3009 Curling 2.0  dfs + backtracking
#include<cstdio>
#include<cstring>
#include<algorithm>
using namespace std;
const int maxn=20+5;
int a[maxn][maxn],n,m,ans;
int fx[]={1,-1,0,0},fy[]={0,0,1,-1};
void dfs(int x,int y,int s){
    if(s==10)return;
    for(int i=0;i<4;i++){
        int xx=x+fx[i],yy=y+fy[i];
        if(a[xx][yy]==1)continue;
        while(a[xx][yy]==0||a[xx][yy]==2)xx+=fx[i],yy+=fy[i];
        if(a[xx][yy]==-1)continue;
        if(a[xx][yy]==3){
            ans=s+1;
            continue;
        }
        a[xx][yy]=0;
        dfs(xx-fx[i],yy-fy[i],s+1);
        a[xx][yy]=1;
    }
}
int main(){
    while(scanf("%d%d",&m,&n)&&n+m){
        memset(a,-1,sizeof(a));
        int x,y;
        for(int i=1;i<=n;i++)
        for(int j=1;j<=m;j++){
            scanf("%d",a[i]+j);
            if(a[i][j]==2)x=i,y=j;
        }
        ans=1<<20;
        dfs(x,y,0);
        if(ans>10)ans=-1;
        printf("%d\n",ans);
    }
}

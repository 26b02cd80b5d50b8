#include<cstdio>
#include<algorithm>
#define maxn 25
using namespace std;
int e[maxn][maxn];
int n,m,ans=11;
int d[4][2]={1,0,-1,0,0,1,0,-1};
bool judge(int x,int y){
    return x>=0&&x<n&&y>=0&&y<m;
}
void dfs(int x,int y,int sum){
    if(sum>=ans) return;//剪枝
    for(int i=0;i<4;i++){
        int tx=x,ty=y,flag=0;
        while(judge(tx+d[i][0],ty+d[i][1])){
            if(e[tx+d[i][0]][ty+d[i][1]]==1){
                flag=1;
                break;
            }
            tx+=d[i][0];
            ty+=d[i][1];
            if(e[tx][ty]==3){
                ans=min(ans,sum);
                return;
            }
        }
        if(flag&&(tx!=x||ty!=y)){
            e[tx+d[i][0]][ty+d[i][1]]=0;
            dfs(tx,ty,sum+1);
            e[tx][ty]=1;
        }
    }
}
int main(){
    while(~scanf("%d%d",&m,&n)&&(n||m)){
        int sx=0,sy=0;
        int ans=11;
        for(int i=0;i<n;i++){
            for(int j=0;j<m;j++){
                scanf("%d",&e[i][j]);
                if(e[i][j]==2) sx=i,sy=j;
            }
        }
        dfs(sx,sy,1);
        if(ans<=10) printf("%d\n",ans);
        else printf("-1\n");
    }
    return 0;
}

#include<stdio.h>
int a[25][25],n,m,step,minstep;
int next[4][2]={{0,1},{1,0},{0,-1},{-1,0}};
void dfs(int x,int y)
{
    int k,tx,ty;
    if(step+1>=minstep)
        return;
    for(k=0;k<4;k++)
    {
        tx=x+next[k][0];
        ty=y+next[k][1];
        if(a[tx][ty]==1)//紧挨着石头
            continue;
        while(tx>=1&&tx<=n&&ty>=1&&ty<=m)
        {
            if(a[tx][ty]==3)
            {
                minstep=step+1;
                return;
            }
            if(a[tx][ty]==1)
            {
                a[tx][ty]=0;
                step++;
                dfs(tx,ty);
                step--;
                a[tx][ty]=1;
                break;
            }
            tx+=next[k][0];
            ty+=next[k][1];
        }
    }
}
int main()
{
    int i,j,p=1,q=1;
    while(scanf("%d%d",&n,&m)!=EOF&&n!=0)
    {
        for(i=1;i<=n;i++)
            for(j=1;j<=m;j++)
            {
                scanf("%d",&a[i][j]);
                if(a[i][j]==2)
                {
                    p=i;q=j;
                }
            }
        step=0;
        minstep=11;
        dfs(p,q);
        printf("%d",minstep>10?-1:minstep);
    }
    return 0;
}

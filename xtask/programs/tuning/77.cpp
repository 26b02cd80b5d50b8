#include<iostream>
#include<cstdio>
using namespace std;
int mapp[30][30];
int w,h,minn;
void dfs(int r,int c,int step);
void goDown(int r,int c,int step)
{
    for(int k=r+1;k<h;k++)
    {
        if(mapp[k][c]==3) minn=min(minn,step);
        if(mapp[k][c]==1&&k>r+1)
        {
            mapp[k][c]=0;
            dfs(k-1,c,step);
            mapp[k][c]=1;
        }
        if(mapp[k][c]) return;
    }
}
void goUp(int r,int c,int step)
{
    for(int k=r-1;k>=0;k--)
    {
        if(mapp[k][c]==3) minn=min(minn,step);
        if(mapp[k][c]==1&&k<r-1)
        {
            mapp[k][c]=0;
            dfs(k-1,c,step);
            mapp[k][c]=1;
        }
        if(mapp[k][c]) return;
    }
}
void goRight(int r,int c,int step)
{
    for(int k=c+1;k<w;k++)
    {
        if(mapp[r][k]==3) minn=min(minn,step);
        if(mapp[r][k]==1&&k>c+1)
        {
            mapp[r][k]=0;
            dfs(r,k-1,step);
            mapp[r][k]=1;
        }
        if(mapp[r][k]) return;
    }
}
void goLeft(int r,int c,int step)
{
    for(int k=c-1;k>=0;k--)
    {
        if(mapp[r][k]==3) minn=min(minn,step);
        if(mapp[r][k]==1&&k<c-1)
        {
            mapp[r][k]=0;
            dfs(r,k+1,step);
            mapp[r][k]=1;
        }
        if(mapp[r][k]) return;
    }
}
void dfs(int r,int c,int step)
{
    if(step==10) return;
    goUp(r,c,step+1);
    goDown(r,c,step+1);
    goLeft(r,c,step+1);
    goRight(r,c,step+1);
}
int main()
{
    while(scanf("%d%d",&w,&h)&&w+h)
    {
        int r=0,c=0;
        for(int i=0;i<h;i++)
            for(int j=0;j<w;j++)
            {
                scanf("%d",&mapp[i][j]);
                if(mapp[i][j]==2)
                {
                    r=i;c=j;
                    mapp[i][j]=0;
                }
            }
        minn=100;
        dfs(r,c,0);
        printf("%d\n",minn==100?-1:minn);
    }
    return 0;
}

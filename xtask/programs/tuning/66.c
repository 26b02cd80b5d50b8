#include<stdio.h>
int maze[22][22];
int m,n,minstep;
int dir[4][2]={{0,1},{0,-1},{1,0},{-1,0}};
int inmap(int x,int y)
{
    return x>=0&&x<n&&y>=0&&y<m;
}
void dfs(int x,int y,int step)
{
    int i;
    if(step>10)
        return;
    for(i=0; i<4; i++)
    {
        int dx=dir[i][0],dy=dir[i][1];
        int xx=x+dx,yy=y+dy;
        if(inmap(xx,yy)&&maze[xx][yy]==1)
            continue;
        for(; inmap(xx,yy); xx+=dx,yy+=dy)
        {
            if(maze[xx][yy]==3)//找到终点
            {
                if(step<minstep);
                    minstep=step;
                break;
            }
            if(maze[xx][yy]==1)//撞上障碍物
            {
                maze[xx][yy]=0;
                dfs(xx-dx,yy-dy,step+1);
                maze[xx][yy]=1;
                break;
            }
        }
    }
}
int main()
{
    int i,j,x=0,y=0;
    while(~scanf("%d %d",&m,&n)&&(m||n))
    {
        minstep=1000;
        for(i=0; i<n; i++)
            for(j=0; j<m; j++)
            {
                scanf("%d",&maze[i][j]);
                if(maze[i][j]==2)
                    x=i,y=j;
            }
        dfs(x,y,1);
        if(minstep<=10)
            printf("%d\n",minstep);
        else
            printf("-1\n");
    }
    return 0;
}

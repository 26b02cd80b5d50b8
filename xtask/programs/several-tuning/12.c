#include<stdio.h>
int map[25][25];
int hang,lie,step,minstep;
int go[4][2]={-1,0,1,0,0,-1,0,1};
int yuejie(int x,int y)
{
    if(x<0||y<0||x>=hang||y>=lie)
        return 1;
    return 0;
}
void dfs(int x,int y)
{
    int k,tx,ty;
    if(step>=10)
        return;
    for(k=0;k<4;k++)
    {
        tx=x+go[k][0];
        ty=y+go[k][1];
        if(yuejie(tx,ty)||map[tx][ty]==1)
            continue;
        while(!yuejie(tx,ty)&&map[tx][ty]!=1&&map[tx][ty]!=3)
        {
            tx=tx+go[k][0];
            ty=ty+go[k][1];
        }
        if(yuejie(tx,ty))
            continue;
        if(map[tx][ty]=3)
        {
            if(step+1<minstep)
                minstep=step+1;
            continue;
        }
        map[tx][ty]=0;   /* 石块消失 */
        step++;
        dfs(tx-go[k][0],ty-go[k][1]);
        map[tx][ty]=1;
    }
}
int main()
{
    int i,j,x0,y0;
    while(scanf("%d%d",&lie,&hang)==2)
    {
        if(lie<2||hang<2)
            break;
        for(i=0;i<hang;i++)
            for(j=0;j<lie;j++)
            {
                scanf("%d",&map[i][j]);
                if(map[i][j]==2)
                {
                    x0=i;
                    y0=j;
                }
            }
        step=0;
        minstep=11;
        dfs(x0,y0);
        if(minstep==11)
            printf("-1\n");
        else
            printf("%d\n",minstep);
    }
    return 0;
}

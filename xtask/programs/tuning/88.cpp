#include <stdio.h>
#define MAX 25
#define IN(x,y) ((x)>=0&&(x)<H&&(y)>=0&&(y)<=W)

int W,H;
int chess[MAX][MAX];
int stepx[4]={-1,1,0,0};
int stepy[4]={0,0,-1,1};

int DFS(int x,int y,int deep)
{
    int ret=-1;
    if(deep>10) return -1;
    for(int i=0;i<4;i++)
    {
        int a=x+stepx[i],b=y+stepy[i];
        if(!IN(a,b)||chess[a][b]==1) continue;
        while(IN(a,b)&&(chess[a][b]==0||chess[a][b]==2))
        {
            a+=stepx[i];
            b+=stepy[i];
        }
        if(IN(a,b))
        {
            if(chess[a][b]==3) return deep;
            chess[a][b]=0;    //方块消失
            int t=DFS(a-stepx[i],b-stepy[i],deep+1);
            chess[a][b]=1;    //恢复现场
            if(t!=-1&&(ret==-1||t<ret)) ret=t;
        }
    }
    return ret;
}

int main()
{
    int x,y;
    while(scanf("%d%d",&W,&H)!=EOF&&W!=0)
    {
        for(int i=0;i<H;i++)
            for(int j=0;j<W;j++)
            {
                scanf("%d",&chess[i][j]);
                if(chess[i][j]==2) {x=i;y=j;}
            }
        printf("%d\n",DFS(x,y,1));
    }
    return 0;
}

#include<iostream>
#include<algorithm>
using namespace std;
int G[30][30],w,h,sx,sy,ex,ey,Min;
int dir[4][2]={{0,1},{1,0},{0,-1},{-1,0}};
bool check(int x,int y)
{
    if(x>=1&&x<=h&&y>=1&&y<=w) return true;
    return false;
}
void DFS(int x,int y,int step)
{
    if(step>10) return;
    for(int i=0;i<4;i++)
    {
        int xx=x+dir[i][0];
        int yy=y+dir[i][1];
        if(!check(xx,yy)||G[xx][yy]==1) continue;
        while(check(xx,yy)&&G[xx][yy]!=1)
        {
            if(xx==ex&&yy==ey)
            {
                Min=min(Min,step);
                return;
            }
            xx+=dir[i][0];
            yy+=dir[i][1];
        }
        if(!check(xx,yy)) return;//出界
        G[xx][yy]=0;
        DFS(xx-dir[i][0],yy-dir[i][1],step+1);
        G[xx][yy]=1;//回溯
    }
}
int main()
{
    while(cin>>w>>h&&(w+h))
    {
        for(int i=1;i<=h;i++)
            for(int j=1;j<=w;j++)
            {
                cin>>G[i][j];
                if(G[i][j]==2) sx=i,sy=j;
                if(G[i][j]==3) ex=i,ey=j;
            }
        Min=0x3f3f3f3f;
        DFS(sx,sy,1);
        if(Min>10) cout<<-1<<endl;
        else cout<<Min<<endl;
    }
    return 0;
}

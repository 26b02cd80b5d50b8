#include<stdio.h>
#include<iostream>
using namespace std;
#define OUT(x,y) ((x)<1||(x)>h&&(y)<1||(y)>w)
int mp[50][50];
int w,h,Min;
int sx,sy;
int dx[5]={0,1,-1,0,0};
int dy[5]={0,0,0,1,-1};
void dfs(int x,int y,int step){
    if(step>10||step>=Min){
        return;
    }
    for(int i=1;i<=4;i++){
        int tx=x,ty=y;
        int flag=0;   //0出界 1撞墙 2终点
        if(mp[x+dx[i]][y+dy[i]]==1) continue;
        do{
            tx+=dx[i];
            ty+=dy[i];
            if(OUT(tx,ty)) break;
            if(mp[tx][ty]==1) flag=1;
            if(mp[tx][ty]==3) flag=2;
        }while(!flag);
        if(flag==2){
            Min=step;
            return;
        }
        if(flag==1){
            mp[tx][ty]=0;
            dfs(tx-dx[i],ty-dy[i],++step);
            mp[tx][ty]=1;
        }
    }
}
int main(){
    while(scanf("%d%d",&w,&h),w+h){
        for(int i=1;i<=h;i++){
            for(int j=1;j<=w;j++){
                scanf("%d",&mp[i][j]);
                if(mp[i][j]==2)
                    sx=i;
                    sy=j;
            }
        }
        Min=1<<30;
        dfs(sx,sy,1);
        if(Min>10) puts("-1");
        else printf("%d\n",Min);
    }
    return 0;
}

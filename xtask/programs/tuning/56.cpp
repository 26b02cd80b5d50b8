#include<iostream>
#include<string.h>
using namespace std;
const int N=22;
int mat[N][N];
int w,h,res;
int dis[4][2]={{-1,0},{0,-1},{1,0},{0,1}};
struct node{
    int x,y,step;
};
void dfs(node p){
    if(p.step>=10) return;
    for(int i=0;i<4;i++){
        node q=p;
        q.step++;
        if(mat[q.x+dis[i][0]][q.y+dis[i][1]]==1) continue; //紧挨着石头不能动
        do{
            q.x+=dis[i][0];
            q.y+=dis[i][1];
        }while(mat[q.x][q.y]==0||mat[q.x][q.y]==2);
        if(mat[q.x][q.y]==3){
            if(q.step<res) res=q.step;
        }else if(mat[q.x][q.y]==1){
            int bx=q.x,by=q.y;
            mat[bx][by]=0;
            q.x-=dis[i][0];
            q.y-=dis[i][1];
            mat[bx][by]=1;
            dfs(q);
        }
    }
}
int main(){
    while(cin>>w>>h,w&&h){
        node s;
        memset(mat,-1,sizeof(mat));
        for(int i=1;i<=h;i++){
            for(int j=1;j<=w;j++){
                cin>>mat[i][j];
                if(mat[i][j]==2){
                    s.x=i;s.y=j;s.step=0;
                }
            }
        }
        res=0xffff;
        dfs(s);
        if(res==0xffff) cout<<"-1\n";
        else cout<<res<<"\n";
    }
}

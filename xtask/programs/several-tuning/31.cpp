#include<cstdio>
#include<iostream>
#include<cstring>
#define FOR(i,a,b) for(int i=(a);i<=(b);++i)
#define CLR(a) memset(a,0,sizeof(a))
using namespace std;
int Map[32][32],W,H,Ans;
int X[4]={0,0,1,-1};
int Y[4]={1,-1,0,1};
inline bool In(int x,int y)
{
    return x>0&&y>0&&x<=H&&y<=W;
}
void Dfs(int x,int y,int dep)
{
    if(dep>=Ans) return;
    FOR(k,0,3)
    {
        int u=x,v=y;
        while(In(u,v)&&Map[u][v]!=3&&Map[u+X[k]][v+Y[k]]!=1)
        {
            u+=X[k];
            v+=Y[k];
        }
        if(!In(u,v)) continue;
        if(Map[u][v]==3)
        {
            Ans=dep;
            return;
        }
        if(u==x&&v==y) continue;
        Map[u+X[k]][v+Y[k]]=0;
        Map[u+X[k]][v+Y[k]]=1;
        Dfs(u,v,dep+1);
    }
}
int main()
{
    //freopen("curling.in","r",stdin);
    freopen("curling.out","w",stdout);
    while(cin>>W>>H&&W)
    {
        int a,b;
        CLR(Map);
        FOR(i,1,H) FOR(j,1,W)
        {
            cin>>Map[i][j];
            if(Map[i][j]==2) a=i,b=j;
        }
        Ans=11;
        Dfs(a,b,1);
        if(Ans>11) cout<<"-1"<<endl;
        else cout<<Ans<<endl;
    }
    return 0;
}

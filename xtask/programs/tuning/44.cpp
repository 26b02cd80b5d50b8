#include<cstdio>
int n,m,ans,e[21][21];
int nxt[4][2]={{0,1},{1,0},{0,-1},{-1,0}};
inline int rd()
{
    int x=0;char c=getchar();
    while(c!=EOF&&(c<'0'||c>'9')) c=getchar();
    while(c>='0'&&c<='9') x=x*10+c-'0',c=getchar();
    return x;
}
inline bool ok(int x,int y)
{
    return x>=0&&x<n&&y>0&&y<m;
}
void dfs(int x,int y,int dep)
{
    if(dep>=ans) return;
    for(int k=0;k<4;++k)
    {
        int tx=x+nxt[k][0],ty=y+nxt[k][1],f=0;
        while(ok(tx,ty)&&!(e[tx][ty]&1))
            tx+=nxt[k][0],ty+=nxt[k][1],f=1;
        if(!ok(tx,ty)) continue;
        if(e[tx][ty]==3){ans=dep;return;}
        if(!f) continue;
        e[tx][ty]=0;
        dfs(tx-nxt[k][0],ty-nxt[k][1],dep+1);
        e[tx][ty]=1;
    }
}
int main()
{
    while(m=rd(),n=rd(),m)
    {
        int p=0,q=0;
        for(int i=0;i<n;++i)
            for(int j=0;j<m;++j)
                if((e[i][j]=rd())==2) p=i,q=j;
        ans=11;
        dfs(p,q,1);
        printf("%d\n",ans==11?-1:ans);
    }
    return 0;
}

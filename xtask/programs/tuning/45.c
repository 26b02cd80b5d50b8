#include <stdio.h>
#define MIN(a,b) ((a)<(b)?(a):(b))

int d[]={0,1,0,-1,0};
int w,h,z[20][20];

int dfs(int x,int y,int t){
    int i,r=999;
    if(t>10) return r;
    for(i=0;i<4;i++){
        int a=x,b=y,n=0,s,*hit;
        do{
            a+=d[i];
            b+=d[i+1];
            n++;
            s=(a<0||b<0||a>=w||b>=h)?-1:z[b][a];
        }while(s==0||s==2);
        if(s==3) return t;
        if(s<0||n==1) continue;
        hit=&z[b][a];
        *hit=0;
        s=dfs(a,b,t+1);
        r=MIN(r,s);
        *hit=1;
    }
    return r;
}

int main(void){
    int i,j,x,y,r;
    while(scanf("%d%d",&w,&h)*w){
        for(i=0;i<h;i++){
            for(j=0;j<w;j++){
                scanf("%d",&z[i][j]);
                if(z[i][j]==2) x=j,y=i;
            }
        }
        r=dfs(x,y,1);
        printf("%d\n",r==999?-1:r);
    }
    return 0;
}

#include<cstdio>
#include<cstring>
struct jiedian
{
    int x,y,bu;
    char tu[20][20];
}dui[60000];
int tou,wei;
int w,h;
int px[4]={1,0,-1,0};
int py[4]={0,1,0,-1};
int guangsou(jiedian qi)
{
    dui[wei++]=qi;
    while(tou<wei)
    {
        jiedian &p=dui[tou++];
        if(p.bu>10) return -1;
        for(int i=0;i<4;i++)
        {
            int x=p.x+px[i],y=p.y+py[i],ju=1;
            while(x>=0&&x<h&&y>=0&&y<w&&p.tu[x][y]!=1)
            {
                if(p.tu[x][y]==3) return p.bu+1;
                x+=px[i];
                y+=py[i];
                ju++;
            }
            if(x<0||x>=h||y<0||y>=w||ju==1) continue;
            p.tu[x][y]=0;
            dui[wei]=p;
            dui[wei].x=x-px[i];
            dui[wei].y=y-py[i];
            dui[wei].bu++;
            wei++;
        }
    }
    return -1;
}
int main()
{
    while(scanf("%d%d",&w,&h)&&w)
    {
        jiedian qi;
        qi.bu=0;
        for(int i=0;i<h;i++)
            for(int j=0;j<w;j++)
            {
                int t;
                scanf("%d",&t);
                qi.tu[i][j]=t;
                if(t==2)
                {
                    qi.x=i;
                    qi.y=j;
                }
            }
        printf("%d\n",guangsou(qi));
    }
    return 0;
}

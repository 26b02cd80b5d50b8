#include<stdio.h>
#include<iostream>
using namespace std;
int f[21][21],w,h,num,stx,sty;
int px[5]={0,1,-1,0,0};
int py[5]={0,0,0,1,-1};
int look(int x,int y)
{
 if(x<1||y<1||x>h||y>w) return 9;
 return f[x][y]==2?0:f[x][y];
}
void work(int x,int y,int t)
{
 int i,x1,y1;
 if(t>10||t>=num) return;
 for(i=1;i<=4;i++)
 {
  x1=x+px[i];y1=y+py[i];
  if(look(x1,y1)==1) continue;
  while(look(x1,y1)==0) {x1+=px[i];y1+=py[i];}
  if(look(x1,y1)==3) {num=t;return;}
  if(look(x1,y1)==1)
  {
   f[x1][y1]=0;
   work(x1-px[i],y1-py[i],t+1);
   f[x1][y1]=1;
  }
 }
}
int main()
{
 int i,j;
 while(scanf("%d%d",&w,&h),w)
 {
  for(i=1;i<=h;i++)
   for(j=1;j<=w;j++)
   {
    scanf("%d",&f[i][j]);
    if(f[i][j]==2)
     stx=i;sty=j;
   }
  num=32767;
  work(stx,sty,1);
  if(num>10) num=-1;
  printf("%d\n",num);
 }
 return 0;
}

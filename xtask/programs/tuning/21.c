#include<stdio.h>
int t[23][23];
int w,h,cnt,ans;
int mx[4]={0,1,0,-1};
int my[4]={1,0,-1,0};

void saiki(int x,int y)
{
  int i,p,q;
  if(cnt+1>=ans)return;
  for(i=0;i<4;i++){
    p=x+mx[i];
    q=y+my[i];
    if(t[q][p]==1)continue;
    while(t[q][p]==0){
      p+=mx[i];
      q+=my[i];
    }
    if(t[q][p]==3){
      if(cnt+1<ans)ans=cnt+1;
      return;
    }
    if(t[q][p]==1){
      t[q][p]=0;
      cnt++;
      saiki(p-mx[i],q-my[i]);
      t[q][p]=1;
    }
  }
}

int main()
{
  int i,j,x,y;
  while(scanf("%d %d",&w,&h),w){
    for(i=0;i<23;i++)
      for(j=0;j<23;j++)
        t[i][j]=4;
    for(i=1;i<=h;i++)
      for(j=1;j<=w;j++){
        scanf("%d",&t[i][j]);
        if(t[i][j]==2){
          x=j;y=i;
          t[i][j]=0;
        }
      }
    cnt=0;
    ans=11;
    saiki(x,y);
    if(ans==11)printf("-1\n");
    else printf("%d\n",ans);
  }
  return 0;
}

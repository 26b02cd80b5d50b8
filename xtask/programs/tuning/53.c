#include <stdio.h>
#include <string.h>
#define MIN(a,b) ((a)<(b)?(a):(b))
#define BIG 9999

int field[24*24];
int vec[4]={-24,24,-1,1};

/* p: 石の位置, n: 投げた回数 */
int search(int *p,int n){
  int i,r=BIG;
  if(n==10) return BIG;
  for(i=0;i<4;i++){
    int *q=p+vec[i];
    if(*q==1) continue;
    while(*q==0||*q==2) q+=vec[i];
    if(*q==3) return n+1;
    if(*q==1){
      int t;
      *q=0;
      t=search(q-vec[i],n+1);
      *q=1;
      r=MIN(r,t);
    }
  }
  return r;
}

int main(){
  int w,h,x,y,r;
  int *s=NULL;
  for(;;){
    scanf("%d %d",&w,&h);
    if(w==0) break;
    memset(field,-1,sizeof(field));
    for(y=1;y<=h;y++){
      for(x=1;x<=w;x++){
        scanf("%d",field+y*24+x);
        if(field[y*24+x]==2) s=field+y*24+x;
      }
    }
    r=search(s,0);
    printf("%d\n",r);
  }
  return 0;
}

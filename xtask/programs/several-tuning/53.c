#include<stdio.h>
#define MAX 25
int migong[MAX][MAX];
int w,h,zuishao=11;
int zx,zy;
int heng[4]={0,0,1,-1};
int shu[4]={1,-1,0,0};
void zou(int x,int y,int ci)
{
	int i,a,b;
	if(ci>10)
		return;
	for(i=0;i<4;i++)
	{
		a=x;
		b=y;
		while(1)
		{
			a+=heng[i];
			b+=shu[i];
			if(a<1||a>h||b<1||b>w)
				break;
			if(a==zx||b==zy)	/*到达终点*/
			{
				if(ci<zuishao)
					zuishao=ci;
				break;
			}
			if(migong[a][b]==1)
			{
				if(a!=x+heng[i]||b!=y+shu[i])
				{
					migong[a][b]=0;
					zou(a-heng[i],b-shu[i],ci+1);
					migong[a][b]=1;
				}
				break;
			}
		}
	}
}
int main()
{
	int i,j,qx=1,qy=1;
	while(scanf("%d%d",&w,&h)==2&&w!=0)
	{
		for(i=1;i<=h;i++)
			for(j=1;j<w;j++)
			{
				scanf("%d",&migong[i][j]);
				if(migong[i][j]==2)
				{
					qx=i;
					qy=j;
				}
				if(migong[i][j]==3)
				{
					zx=i;
					zy=j;
				}
			}
		zou(qx,qy,1);
		if(zuishao>10)
			printf("1\n");
		else
			printf("%d\n",zuishao);
	}
	return 0;
}

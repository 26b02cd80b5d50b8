//Memory Time
//248K  172MS
#include<iostream>
using namespace std;

const int inf=11;
typedef class
{
	public:
		int r,c;    //冰壶当前位置
}SE;

SE s;
int w,h;
int MinStep;
int board[30][30];
int off[4][2]={{0,-1},{-1,0},{0,1},{1,0}};

void DFS(int i,int j,int step)
{
	if(step>=MinStep)
		return;

	for(int k=0;k<4;k++)
	{
		int r=i+off[k][0];
		int c=j+off[k][1];
		if(board[r][c]==1)
			break;

		while(board[r][c]==0)    //一直滑行
		{
			r+=off[k][0];
			c+=off[k][1];
		}

		switch(board[r][c])
		{
			case 1:
				board[r][c]=0;
				DFS(r-off[k][0],c-off[k][1],step+1);
				board[r][c]=1;
				break;
			case 3:
				MinStep=step;
				return;
			default:
				break;
		}
	}
	return;
}

int main(void)
{
	while(cin>>w>>h)
	{
		if(!w && !h)
			break;

		for(int i=0;i<=h+1;i++)
			board[i][0]=board[i][w+1]=-1;
		for(int j=0;j<=w+1;j++)
			board[0][j]=board[h+1][j]=-1;

		for(int i=1;i<=h;i++)
			for(int j=1;j<=w;j++)
			{
				cin>>board[i][j];
				if(board[i][j]==2)
				{
					s.r=i;
					s.c=j;
					board[i][j]=0;
				}
			}

		MinStep=inf;
		DFS(s.r,s.c,1);

		if(MinStep<inf)
			cout<<MinStep<<endl;
		else
			cout<<-1<<endl;
	}
	return 0;
}

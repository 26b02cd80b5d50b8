#include<iostream>
using namespace std;

int board[21][21];
int w,h;
int minStep=11;
int X[4]={0,0,-1,1};
int Y[4]={-1,1,0,0};

void Search(int x,int y,int step)
{
	if(step>=minStep) return;
	for(int i=0;i<4;i++)
	{
		int tx=x+X[i];
		int ty=y+Y[i];
		bool first=true;
		while(tx>=0&&tx<w&&ty>=0&&ty<h)
		{
			if(board[ty][tx]==3)
			{
				minStep=step;
				return;
			}
			else if(board[ty][tx]==1)
			{
				if(first) break;
				board[ty][tx]=0;
				Search(tx-X[i],ty-Y[i],step+1);
				board[ty][tx]=1;
				break;
			}
			first=false;
			tx+=X[i];
			ty+=Y[i];
		}
	}
}

int main()
{
	int startX,startY;
	while(cin>>w>>h)
	{
		if(w==0) break;
		for(int i=0;i<h;i++)
			for(int j=0;j<w;j++)
			{
				cin>>board[i][j];
				if(board[i][j]==2)
				{
					startX=j;
					startY=i;
				}
			}
		Search(startX,startY,1);
		if(minStep==11) cout<<"-1"<<endl;
		else cout<<minStep<<endl;
	}
	return 0;
}

#include<iostream>
#include<cmath>
#include<cstdlib>
using namespace std;
int w,h;
int qipan[40][40];
int daan;
int dx[4]={1,-1,0,0},dy[4]={0,0,1,-1};
bool chujie(int x,int y){
	if(x<1||y<1||x>h||y>w)return true;
	else return false;
}
void dfs(int x,int y,int num){
	if(num>=10)return;
	for(int i=1;i<4;i++){
		int x1=x+dx[i];
		int y1=y+dy[i];
		if(qipan[x1][y1]==1)continue;//紧挨着墙
		while(!chujie(x1,y1)){
			if(qipan[x1][y1]==3){
				daan=min(daan,num+1);
				break;
			}
			else if(qipan[x1][y1]==1){
				qipan[x1][y1]=0;
				dfs(x1+dx[i],y1+dy[i],num+1);
				qipan[x1][y1]=1;//回溯
				break;
			}
			x1+=dx[i];
			y1+=dy[i];
		}
	}
}
int main(){
	int w,h,bx,by;
	while(cin>>w>>h){
		if(w==0&&h==0)return 0;
		daan=100;
		for(int i=1;i<=h;i++){
			for(int j=1;j<=w;j++){
				cin>>qipan[i][j];
				if(qipan[i][j]==2){
					bx=i;
					by=j;
				}
			}
		}
		dfs(bx,by,0);
		if(daan<=10)cout<<daan<<endl;
		else cout<<-1<<endl;
	}
}

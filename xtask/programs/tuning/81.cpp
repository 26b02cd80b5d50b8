#include<iostream>
using namespace std;
int ban[21][21];
int yoko,tate;
int kotae;
int mx[4]={1,0,-1,0};
int my[4]={0,1,0,-1};

void nageru(int x,int y,int kaisu){
	if(kaisu>10)return;
	for(int i=0;i<4;i++){
		int X=x+mx[i],Y=y+my[i];
		int kyori=0;
		while(X>=0&&X<yoko&&Y>=0&&Y<tate){
			if(ban[Y][X]==3){//ゴール
				if(kotae>kaisu)kotae=kaisu;
				break;
			}
			if(ban[Y][X]==1){//壁
				if(kyori==0)break;
				ban[Y][X]=0;
				nageru(X-mx[i],Y-my[i],kaisu+1);
				ban[Y][X]=1;
				break;
			}
			X+=mx[i];Y+=my[i];
			kyori++;
		}
	}
}

int main(){
	while(true){
		cin>>yoko>>tate;
		if(yoko==0&&tate==0)break;
		int sx,sy;
		for(int i=0;i<tate;i++){
			for(int j=0;j<yoko;j++){
				cin>>ban[i][j];
				if(ban[i][j]=2){sx=j;sy=i;}
			}
		}
		kotae=100;
		nageru(sx,sy,1);
		if(kotae==100)cout<<"-1"<<endl;
		else cout<<kotae<<endl;
	}
	return 0;
}

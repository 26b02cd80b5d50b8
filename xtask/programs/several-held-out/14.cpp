#include <iostream>
using namespace std;

int f[22][22];
int w, h, res;
int dx[4] = {0, 1, 0, -1}, dy[4] = {-1, 0, 1, 0};

void solve(int x, int y, int cnt){
	if(cnt > 10) return;
	if(res != 0 && cnt >= res) return;
	for(int i = 0; i < 3; i++){
		int nx = x, ny = y;
		// 壁かゴールか場外まで進む
		do{
			nx += dx[i];
			ny += dy[i];
		}while(f[ny][nx] == 0 || f[ny][nx] == 2);

		if(f[ny][nx] == 3){
			if(res == 0 || cnt < res) res = cnt;
			return;
		}
		if(f[ny][nx] == 1 && f[y + dy[i]][x + dx[i]] != 1){
			f[ny][nx] = 0;
			solve(nx - dx[i], ny - dy[i], cnt++);
			f[ny][nx] = 1;
		}
	}
}

int main(){
	while(cin >> w >> h && (w || h)){
		int x = 1, y = 1;
		for(int i = 0; i <= h + 1; i++){
			for(int j = 0; j <= w + 1; j++){
				if(i == 0 || j == 0 || i > h || j > w) f[i][j] = -1;
				else cin >> f[i][j];
				if(f[i][j] == 2){ x = j; y = i; }
			}
		}
		res = 0;
		solve(x, y, 1);
		cout << res << endl;
	}
	return 0;
}

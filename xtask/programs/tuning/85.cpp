#include <iostream>
#include <vector>
using namespace std;

vector< vector<int> > grid;
int w, h;
const int d4[4][2] = {{1,0},{0,1},{-1,0},{0,-1}};

int calc(int y, int x, int n){
    if(n >= 10) return 1000;
    int mini = 1000;
    for(int i=0; i<4; i++){
        int ty = y, tx = x;
        bool alive = true, run = false;
        while(alive){
            ty += d4[i][0];
            tx += d4[i][1];
            if(ty < 0 || tx < 0 || ty == h || tx == w){
                alive = false;
            }else if(grid[ty][tx] == 3){
                return n + 1;
            }else if(grid[ty][tx] == 1){
                alive = false;
                if(run){
                    grid[ty][tx] = 0;
                    mini = min(mini, calc(ty - d4[i][0], tx - d4[i][1], n + 1));
                    grid[ty][tx] = 1;
                }
            }
            run = true;
        }
    }
    return mini;
}

int main(){
    while(cin >> w >> h){
        if(w == 0) break;
        int sy = 0, sx = 0;
        for(int i=0; i<h; i++){
            vector<int> row(w);
            for(int j=0; j<w; j++){
                cin >> row[j];
                if(row[j] == 2){ sy = i; sx = j; }
            }
            grid.push_back(row);
        }
        int ans = calc(sy, sx, 0);
        if(ans == 1000) ans = -1;
        cout << ans << endl;
    }
    return 0;
}

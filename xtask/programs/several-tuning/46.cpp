#include <iostream>
using namespace std;

int w, h;
int ice[22][22];
int record;
int stepX[4] = {-1, 0, 0, 1};
int stepY[4] = {0, -1, 1, 0};

bool offBoard(int x, int y){
    return x < 0 or x >= h or y < 0 or y >= w;
}

void curl(int x, int y, int tries){
    if(tries > 10) return;
    if(record != -1) return;
    for(int i = 0; i < 4; i++){
        int a = x;
        int b = y;
        int dist = 0;
        while(not offBoard(a, b) and ice[a][b] != 1){
            if(ice[a][b] == 3){
                record = tries;
                return;
            }
            a = a + stepX[i];
            b = b + stepY[i];
            dist++;
        }
        if(not offBoard(a, b) and dist > 1){
            ice[a][b] = 0;
            curl(a - stepX[i], b - stepY[i], tries + 1);
            ice[a][b] = 1;
        }
    }
}

int main(){
    while(true){
        cin >> w >> h;
        if(w == 0 and h == 0) break;
        int startX, startY;
        for(int i = 1; i <= h; i++){
            for(int j = 1; j <= w; j++){
                cin >> ice[i - 1][j - 1];
                if(ice[i - 1][j - 1] == 2){
                    startX = i;
                    startY = j;
                }
            }
        }
        record = -1;
        curl(startX, startY, 1);
        cout << record << endl;
    }
    return 0;
}

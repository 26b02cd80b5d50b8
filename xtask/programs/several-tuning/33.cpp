#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

typedef vector<int> vi;
typedef vector<vi> vvi;

int haba, takasa;
int d[5] = {0, 1, 0, -1, 0};
vi kouho;

bool hanni(int y, int x){
    return 0 <= y && y < takasa && 0 <= x < haba;
}

void shiraberu(vvi &b, int y, int x, int kai){
    if(kai == 11) return;
    for(int i = 0; i < 4; i++){
        int yy = y + d[i];
        int xx = x + d[i + 1];
        int kyori = 0;
        while(hanni(yy, xx) && b[yy][xx] == 0){
            yy += d[i];
            xx += d[i + 1];
            kyori++;
        }
        if(!hanni(yy, xx)) continue; // 落ちた
        if(b[yy][xx] == 3){
            kouho.push_back(kai);
        }else if(kyori > 0){
            b[yy][xx] = 0; // ブロックを消す
            shiraberu(b, yy - d[i], xx - d[i + 1], kai + 1);
            b[yy][xx] = 1;
        }
    }
}

int main(){
    while(cin >> haba >> takasa, haba){
        vvi b(takasa, vi(haba));
        int y0, x0;
        for(int y = 0; y < takasa; y++){
            for(int x = 0; x < haba; x++){
                cin >> b[y][x];
                if(b[y][x] == 2){
                    y0 = y;
                    x0 = x;
                    b[y][x] = 0;
                }
            }
        }
        kouho.clear();
        shiraberu(b, y0, x0, 1);
        sort(kouho.begin(), kouho.end());
        if(kouho.empty()) cout << -1 << endl;
        else cout << kouho.back() << endl;
    }
}

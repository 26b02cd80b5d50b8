#include <bits/stdc++.h>
using namespace std;
#define FOR(i,a,b) for(int i=(a);i<(b);i++)
#define REP(i,n) FOR(i,0,n)
#define ALL(v) (v).begin(),(v).end()

int w, h, ans;
int t[20][20];
int dy[] = {0, -1, 0, 1};
int dx[] = {1, 0, -1, 0};

bool out(int y, int x){ return y < 0 or x < 0 or y >= h or x >= w; }

// (y,x) のブロックに向き d でぶつかった直後
void hit(int y, int x, int d, int cnt){
    int keep = t[y][x];
    t[y][x] = 0;
    if(cnt >= 10) return;
    int cy = y, cx = x;
    if(d >= 0) cy -= dy[d], cx -= dx[d];
    REP(k,4){
        FOR(l,1,21){
            int ny = cy + l * dy[k], nx = cx + l * dx[k];
            if(out(ny, nx)) break;
            if(t[ny][nx] == 0) continue;
            if(t[ny][nx] == 3) ans = min(ans, cnt + 1);
            else if(l >= 2) hit(ny, nx, k, cnt + 1);
            break;
        }
    }
    t[y][x] = keep;
}

signed main(){
    cin.tie(0);
    ios::sync_with_stdio(false);
    while(cin >> w >> h and w){
        int sy = 0, sx = 0;
        REP(i,h) REP(j,w){
            cin >> t[i][j];
            if(t[i][j] == 2) tie(sy, sx) = make_pair(i, j);
        }
        ans = INT_MAX;
        hit(sy, sx, -1, 0);
        cout << (ans == INT_MAX ? -1 : ans) << endl;
    }
}

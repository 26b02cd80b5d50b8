#include <iostream>
using namespace std;

int W, H;
int stage[20][20];
int record;

void play(int px, int py, int turn)
{
    if (turn > 10 || turn >= record) return;

    for (int vy = -1; vy <= 1; vy++) {
        for (int vx = -1; vx <= 1; vx++) {
            if (vx * vx + vy * vy != 1) continue;
            for (int t = 1; ; t++) {
                int x = px + vx * t;
                int y = py + vy * t;
                if (x < 0 || W <= x || y < 0 || H <= y) break;
                if (stage[y][x] == 3) {
                    record = turn;
                    return;
                }
                if (stage[y][x] == 1) {
                    if (t == 1) break;
                    stage[y][x] = 0;
                    play(x - vx, y - vy, turn + 1);
                    stage[y][x] = 1;
                }
            }
        }
    }
}

int main()
{
    while (true) {
        cin >> W >> H;
        if (W == 0 && H == 0) break;
        int x0 = 0, y0 = 0;
        for (int y = 0; y < H; y++) {
            for (int x = 0; x < W; x++) {
                cin >> stage[y][x];
                if (stage[y][x] == 2) {
                    x0 = x;
                    y0 = y;
                }
            }
        }
        record = 999;
        play(x0, y0, 1);
        if (record == 999) record = -1;
        cout << record << endl;
    }
}

#include <iostream>
using namespace std;

int W, H, answer;
int stage[32][32];
int nx, ny;
int dx[] = { 1, 0, -1, 0 };
int dy[] = { 0, -1, 0, 1 };

bool isOut(int x, int y)
{
    return x < 1 || W < x || y < 1 || H < y;
}

void shot(int x, int y, int times)
{
    if (times >= answer) return;

    for (int i = 0; i < 4; i++) {
        nx = x + dx[i];
        ny = y + dy[i];
        if (stage[ny][nx] == 1) continue;

        while (!isOut(nx, ny) && stage[ny][nx] % 2 == 0) {
            nx += dx[i];
            ny += dy[i];
        }
        if (isOut(nx, ny)) continue;

        if (stage[ny][nx] == 3) {
            answer = times;
            return;
        }
        stage[ny][nx] = 0;
        shot(nx - dx[i], ny - dy[i], times + 1);
        stage[ny][nx] = 1;
    }
}

int main()
{
    while (cin >> W >> H, W | H) {
        int px = 0, py = 0;
        for (int y = 1; y <= H; y++) {
            for (int x = 1; x <= W; x++) {
                cin >> stage[y][x];
                if (stage[y][x] == 2) {
                    px = x;
                    py = y;
                }
            }
        }
        answer = 11;
        shot(px, py, 1);
        cout << (answer == 11 ? -1 : answer) << endl;
    }
    return 0;
}

#include <cstdio>
#include <algorithm>
using namespace std;

const int INF = 99;
int w, h;
int s[20][20];

int solve(int y, int x, int n) {
    if (n > 10) return INF;
    int ret = INF;

    // left
    for (int j = x - 1; j >= 0; j--) {
        if (s[y][j] == 3) return n;
        if (s[y][j] == 1) {
            if (j == x - 1) break;
            s[y][j] = 0;
            ret = min(ret, solve(y, j + 1, n + 1));
            s[y][j] = 1;
            break;
        }
    }
    // right
    for (int j = x + 1; j < w; j++) {
        if (s[y][j] == 3) return n;
        if (s[y][j] == 1) {
            if (j == x + 1) break;
            s[y][j] = 0;
            ret = min(ret, solve(y, j + 1, n + 1));
            s[y][j] = 1;
            break;
        }
    }
    // up
    for (int i = y - 1; i > 0; i--) {
        if (s[i][x] == 3) return n;
        if (s[i][x] == 1) {
            if (i == y - 1) break;
            s[i][x] = 0;
            ret = min(ret, solve(i + 1, x, n + 1));
            s[i][x] = 1;
            break;
        }
    }
    // down
    for (int i = y + 1; i < h; i++) {
        if (s[i][x] == 3) return n;
        if (s[i][x] == 1) {
            if (i == y + 1) break;
            s[i][x] = 0;
            ret = min(ret, solve(i - 1, x, n));
            s[i][x] = 1;
            break;
        }
    }
    return ret;
}

int main() {
    while (scanf("%d %d", &w, &h) != EOF) {
        int x = 0, y = 0;
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                scanf("%d", &s[i][j]);
                if (s[i][j] == 2) {
                    y = i;
                    x = j;
                }
            }
        }
        int r = solve(y, x, 1);
        printf("%d\n", r < INF ? r : -1);
    }
    return 0;
}

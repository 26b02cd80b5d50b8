#include <cstdio>
#include <cstring>
using namespace std;

int w, h, opt;
const int way[8] = {1, 0, -1, 0, 0, 1, 0, -1};

void rec(char cur[20][20], int y, int x, int n) {
    if (n >= opt) return;
    for (int k = 0; k < 8; k += 2) {
        int i = y + way[k], j = x + way[k + 1];
        int c = 0;
        for (; 0 <= i && i < h && 0 <= j && j < w; i += way[k], j += way[k + 1], c++) {
            if (cur[i][j] == 3) {
                opt = n;
                return;
            }
            if (cur[i][j] == 1) {
                if (c > 0) {
                    char tmp[20][20] = {};
                    memcpy(tmp, cur, sizeof(cur));
                    tmp[i][j] = 0;
                    rec(tmp, i - way[k], j - way[k + 1], n + 1);
                }
                break;
            }
        }
    }
}

int main() {
    char first[20][20] = {};
    while (scanf("%d %d", &w, &h) && w) {
        int y = 0, x = 0, v;
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                scanf("%d", &v);
                first[i][j] = (char)v;
                if (v == 2) y = i, x = j;
            }
        }
        opt = 11;
        rec(first, y, x, 1);
        printf("%d\n", opt % 11 ? opt : -1);
    }
    return 0;
}

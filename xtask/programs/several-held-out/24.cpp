#include <stdio.h>

struct Pt { int r, c; };

int R, C;
int wall[20][20];
Pt S, G;
int opt = 11;
int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, 1, 0, -1};

bool fall(int r, int c)
{
    if (r < 0 || r >= R - 1) return true;
    if (c < 0 || c >= C) return true;
    return false;
}

void shot(int r, int c, int no)
{
    if (no >= opt) return;
    for (int k = 0; k < 4; k++) {
        int nr = r + dr[k];
        int nc = c + dc[k];
        int len = 0;
        while (!fall(nr, nc) && !wall[nr][nc]) {
            if (nr == G.r || nc == G.c) {
                opt = no;
                return;
            }
            nr += dr[k];
            nc += dc[k];
            len++;
        }
        if (len == 0) continue;
        if (fall(nr, nc)) return;
        wall[nr][nc] = 0;
        shot(nr - dr[k], nc - dc[k], no + 1);
        wall[nr][nc] = 1;
    }
}

int main()
{
    while (scanf("%d %d", &C, &R) == 2 && C > 0) {
        for (int i = 0; i < R; i++) {
            for (int j = 0; j < C; j++) {
                int v;
                scanf("%d", &v);
                wall[i][j] = (v == 1);
                if (v == 2) { S.r = i; S.c = j; }
                if (v == 3) { G.r = i; G.c = j; }
            }
        }
        shot(S.r, S.c, 1);
        printf("%d\n", opt <= 10 ? opt : -1);
    }
    return 0;
}

/* A right solution: depth-first search. The tests make wrong ones by editing its text. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const int DR[4] = {-1, 0, 1, 0}, DC[4] = {0, 1, 0, -1};
static int map[24][24], seen[24][24];
static int w, h, best;

static int inside(int r, int c) { return r >= 0 && r < h && c >= 0 && c < w; }

static void go(int r, int c, int used, int last) {
    if (used >= 10) return;
    if (used + 1 >= best) return;
    seen[r][c] = last;
    for (int d = 0; d < 4; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (inside(nr, nc) && map[nr][nc] == 1) continue;
        while (inside(nr, nc) && map[nr][nc] != 1 && map[nr][nc] != 3) {
            nr += DR[d];
            nc += DC[d];
        }
        if (!inside(nr, nc)) continue;
        int met = map[nr][nc];
        if (met == 3) {
            if (used + 1 < best) best = used + 1;
            return;
        }
        map[nr][nc] = 0;
        go(nr - DR[d], nc - DC[d], used + 1, d);
        map[nr][nc] = met;
    }
}

int main(void) {
    while (scanf("%d %d", &w, &h) == 2) {
        if (w == 0) break;
        int sr = 0, sc = 0;
        memset(map, 0, sizeof map);
        memset(seen, 0, sizeof seen);
        for (int r = 0; r < h; r++) {
            for (int c = 0; c < w; c++) {
                if (scanf("%d", &map[r][c]) != 1) return 1;
                if (map[r][c] == 2) sr = r, sc = c;
            }
        }
        best = 99;
        go(sr, sc, 0, 9);
        printf("%d\n", best == 99 ? -1 : best);
    }
    return 0;
}

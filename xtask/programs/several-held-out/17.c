#include <stdio.h>

typedef struct {
    int x;
    int y;
} Pos;

int data[20][20];
int w, h, result;
int d;
Pos vec[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

int is_out(Pos p)
{
    return p.x < 0 || p.y < 0 || p.x >= w || p.y >= h;
}

void visit(Pos from, int level)
{
    if (level >= result) return;
    for (d = 0; d < 4; d++) {
        Pos stop = from, p = from;
        for (;;) {
            p.x += vec[d].x;
            p.y += vec[d].y;
            if (is_out(p) || data[p.y][p.x] == 1) break;
            if (data[p.y][p.x] == 3) {
                result = level;
                return;
            }
            stop = p;
        }
        if (is_out(p) || (stop.x == from.x && stop.y == from.y)) continue;
        data[p.y][p.x] = 0;
        visit(stop, level + 1);
        data[p.y][p.x] = 1;
    }
}

int main(void)
{
    Pos start = {0, 0};
    int i, j;
    do {
        scanf("%d %d", &w, &h);
        for (i = 0; i < h; i++) {
            for (j = 0; j < w; j++) {
                scanf("%d", &data[i][j]);
                if (data[i][j] == 2) {
                    start.x = j;
                    start.y = i;
                }
            }
        }
        result = 11;
        visit(start, 1);
        printf("%d\n", result == 11 ? -1 : result);
    } while (w != 0);
    return 0;
}

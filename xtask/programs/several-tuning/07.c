#include <stdio.h>

#define N 20

int field[N][N];
int w, h;
int min;

void throw_stone(int x, int y, int dx, int dy, int count);

void search(int x, int y, int count)
{
    if (count >= 10) {
        return;
    }
    throw_stone(x, y, 1, 0, count);
    throw_stone(x, y, -1, 0, count);
    throw_stone(x, y, 0, 1, count);
    throw_stone(x, y, 0, -1, count);
}

void throw_stone(int x, int y, int dx, int dy, int count)
{
    if (field[y + dy][x + dx] == 1) {
        return;
    }
    for (;;) {
        x += dx;
        y += dy;
        if (x < 1 || x > w || y < 1 || y > h) {
            return;
        }
        if (field[y][x] == 3) {
            if (count < min) {
                min = count;
            }
            return;
        }
        if (field[y][x] == 1) {
            field[y][x] = 0;
            search(x - dx, y - dy, count + 1);
            return;
        }
    }
}

int main(void)
{
    int i, j, sx, sy;

    while (1) {
        scanf("%d %d", &w, &h);
        if (w == 0) {
            break;
        }
        for (i = 1; i <= h; i++) {
            for (j = 1; j <= w; j++) {
                scanf("%d", &field[i][j]);
                if (field[i][j] == 2) {
                    sx = j;
                    sy = i;
                }
            }
        }
        min = 100;
        search(sx, sy, 0);
        printf("%d\n", min == 100 ? -1 : min);
    }
    return 0;
}

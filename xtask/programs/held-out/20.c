#include <stdio.h>
#define N 21
#define WALL 1
#define GOAL 3
#define EDGE 9

int t[N][N];
int shortest;

void slide(int y, int x, int dy, int dx, int n);

void turn(int y, int x, int n)
{
    if (n >= shortest) return;
    if (t[y-1][x] != WALL) slide(y, x, -1, 0, n);
    if (t[y+1][x] != WALL) slide(y, x, 1, 0, n);
    if (t[y][x-1] != WALL) slide(y, x, 0, -1, n);
    if (t[y][x+1] != WALL) slide(y, x, 0, 1, n);
}

void slide(int y, int x, int dy, int dx, int n)
{
    switch (t[y+dy][x+dx]) {
    case EDGE:
        break;
    case GOAL:
        if (n < shortest) shortest = n;
        break;
    case WALL:
        t[y+dy][x+dx] = 0;
        turn(y, x, n + 1);
        t[y+dy][x+dx] = WALL;
        break;
    default:
        slide(y + dy, x + dx, dy, dx, n);
    }
}

int main(void)
{
    int w, h, i, j, sy = 0, sx = 0;
    while (scanf("%d%d", &w, &h) == 2 && w > 0) {
        for (i = 0; i < N; i++)
            for (j = 0; j < N; j++)
                t[i][j] = EDGE;
        for (i = 1; i <= h; i++)
            for (j = 1; j <= w; j++) {
                scanf("%d", &t[i][j]);
                if (t[i][j] == 2) { sy = i; sx = j; }
            }
        shortest = 11;
        turn(sy, sx, 1);
        printf("%d\n", shortest <= 10 ? shortest : -1);
    }
    return 0;
}

#include <stdio.h>
#include <string.h>
#include <iostream>
using namespace std;

#define WALL 1
#define END 3

int maze[25][25];
int n, m, steps, minsteps;
struct dirs
{
    int x, y;
} D[4] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

void show()
{
    for (int i = 0; i < n; i++)
    {
        for (int j = 0; j < m; j++)
            printf("%d ", maze[i][j]);
        printf("\n");
    }
}

int legal(int x, int y)
{
    return !(x < 0 || y < 0 || x > n - 1 || y > m - 1);
}

void Search(int x, int y)
{
    if (steps > 9)
        return;
    steps++;
    for (int i = 0; i < 4; i++)
    {
        int tx = x + D[i].x;
        int ty = y + D[i].y;
        if (legal(tx, ty) && maze[tx][ty] != WALL)
        {
            while (legal(tx, ty) && maze[tx][ty] != WALL)
            {
                if (maze[tx][ty] == END)
                {
                    if (steps < minsteps)
                        minsteps = steps;
                    return;
                }
                tx += D[i].x;
                ty += D[i].y;
            }
            if (legal(tx, ty))
            {
                maze[tx][ty] = 0;
                Search(tx - D[i].x, ty);
                maze[tx][ty] = WALL;
            }
        }
    }
    steps--;
}

int main()
{
    int x, y;
    while (scanf("%d%d", &m, &n) != EOF)
    {
        if (!m)
            break;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
            {
                scanf("%d", &maze[i][j]);
                if (maze[i][j] == 2)
                    x = i, y = j;
            }
        show();
        steps = 0;
        minsteps = 50;
        Search(x, y);
        printf("%d\n", minsteps == 50 ? -1 : minsteps);
    }
    return 0;
}

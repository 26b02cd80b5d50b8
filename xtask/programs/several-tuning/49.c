#include <stdio.h>
#include <stdlib.h>

static int *cells;
static int width, height;

static int leaves_board(int pos, int dir)
{
    switch (dir) {
    case 0:
        return pos < width;
    case 1:
        return pos + width >= width * height;
    case 2:
        return pos % width == 0;
    default:
        return pos + 1 >= width * height;
    }
}

static int fewest(int from, int thrown)
{
    int delta[4] = { -width, width, -1, 1 };
    int dir, pos, r;
    int best = -1;

    if (thrown == 10)
        return -1;
    for (dir = 0; dir < 4; dir++) {
        pos = from;
        while (!leaves_board(pos, dir) && cells[pos + delta[dir]] != 1) {
            pos += delta[dir];
            if (cells[pos] == 3)
                return thrown + 1;
        }
        if (pos == from || leaves_board(pos, dir))
            continue;
        cells[pos + delta[dir]] = 0;
        r = fewest(pos, thrown + 1);
        cells[pos + delta[dir]] = 1;
        if (best == -1 || r < best)
            best = r;
    }
    return best;
}

int main(void)
{
    int i, start = 0;

    while (scanf("%d%d", &width, &height) == 2 && width > 0) {
        cells = malloc(width * height * sizeof(int));
        for (i = 0; i < width * height; i++) {
            scanf("%d", cells + i);
            if (cells[i] == 2)
                start = i;
        }
        printf("%d\n", fewest(start, 0));
        free(cells);
    }
    return 0;
}

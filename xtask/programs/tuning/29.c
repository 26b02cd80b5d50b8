#include <stdio.h>
#include <string.h>

typedef struct {
    int w, h;
    char v[22 * 22];
} Board;

static const int OFF[4] = { -22, 22, -1, 1 };

static int reach(Board *b, int at, int moves)
{
    int k;

    if (moves == 0)
        return 0;
    for (k = 0; k < 4; k++) {
        char *p = b->v + at + OFF[k];
        int ok;

        if (*p == 1)
            continue;
        while (*p == 0 || *p == 2)
            p += OFF[k];
        if (*p == 3)
            return 1;
        if (*p != 1)
            continue;
        *p = 0;
        ok = reach(b, p - b->v - OFF[k], moves - 1);
        *p = 1;
        if (ok)
            return 1;
    }
    return 0;
}

int main(void)
{
    Board b;
    int r, c, x, s = 0, n;

    while (scanf("%d %d", &b.w, &b.h) == 2 && b.w > 0) {
        memset(b.v, 9, sizeof b.v);
        for (r = 1; r <= b.h; r++)
            for (c = 1; c <= b.w; c++) {
                scanf("%d", &x);
                b.v[r * 22 + c] = x;
                if (x == 2)
                    s = r * 22 + c;
            }
        for (n = 1; n <= 10; n++)
            if (reach(&b, s, n))
                break;
        if (n > 10)
            printf("-1");
        else
            printf("%d\n", n);
    }
    return 0;
}

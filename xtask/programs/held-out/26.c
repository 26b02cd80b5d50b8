#include <stdio.h>
#include <string.h>

#define S 32

int area[S * S];
int delta[4] = {1, -1, S, -S};
int count;

void throw_stone(int pos, int n)
{
    int i;
    if (n >= count) return;
    for (i = 0; i < 4; i++) {
        int p = pos + delta[i];
        if (area[p] == 1) continue;
        while (area[p] == 0 || area[p] == 2) p += delta[i];
        if (area[p] == 3) {
            count = n;
        } else if (area[p] == 1) {
            area[p] = 0;
            throw_stone(p - delta[i], n + 1);
            area[p] = 1;
        }
    }
}

int main(void)
{
    int w, h, x, y, start = S + 1;
    while (scanf("%d %d", &w, &h) != EOF) {
        memset(area, -1, sizeof(area));
        for (y = 1; y <= h; y++) {
            for (x = 1; x <= w; x++) {
                scanf("%d", &area[y * S + x]);
                if (area[y * S + x] == 2) start = y * S + x;
            }
        }
        count = 11;
        throw_stone(start, 1);
        if (count == 11) count = -1;
        printf("%d\n", count);
    }
    return 0;
}

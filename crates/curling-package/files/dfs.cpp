// Depth-first search: break a block, search on, and put the block back.
#include <cstdio>

enum { ICE, BLOCK, START, GOAL, OUTSIDE };
const int MAX_SIDE = 20, MAX_THROWS = 10, NO_ROUTE = 1000000;
const int STEPS[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

int rink[MAX_SIDE][MAX_SIDE];
int width, height, best = NO_ROUTE;

int at(int x, int y) { return x < 0 || y < 0 || x >= width || y >= height ? OUTSIDE : rink[y][x]; }

// Tries each direction for throw number `nth`, with the stone at (x, y).
void search(int x, int y, int nth) {
    if (nth > MAX_THROWS || nth >= best) return;
    for (int way = 0; way < 4; way++) {
        const int dx = STEPS[way][0], dy = STEPS[way][1];
        if (at(x + dx, y + dy) == BLOCK) continue;
        int nx = x, ny = y;
        while (at(nx + dx, ny + dy) == ICE) {
            nx += dx;
            ny += dy;
        }
        const int ahead = at(nx + dx, ny + dy);
        if (ahead == GOAL) best = nth;
        if (ahead == BLOCK) {
            rink[ny + dy][nx + dx] = ICE;
            search(nx, ny, nth + 1);
            rink[ny + dy][nx + dx] = BLOCK;
        }
    }
}

int main() {
    while (std::scanf("%d %d", &width, &height) == 2 && width > 0) {
        int start_x = 0, start_y = 0;
        for (int i = 0; i < width * height; i++) {
            const int x = i % width, y = i / width;
            if (std::scanf("%d", &rink[y][x]) != 1) return 1;
            if (rink[y][x] == START) start_x = x, start_y = y;
        }
        rink[start_y][start_x] = ICE;
        best = NO_ROUTE;
        search(start_x, start_y, 1);
        std::printf("%d\n", best == NO_ROUTE ? -1 : best);
    }
}

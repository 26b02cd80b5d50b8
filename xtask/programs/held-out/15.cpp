#include <cstdio>
#include <vector>
using namespace std;

struct Point {
    int x, y;
    Point(int x = 0, int y = 0) : x(x), y(y) {}
    Point operator+(const Point &o) const { return Point(x + o.x, y + o.y); }
};

enum { EMPTY, ROCK, START, GOAL, OUTSIDE };
const Point STEP[4] = {Point(0, -1), Point(1, 0), Point(0, 1), Point(-1, 0)};
vector<vector<int> > rink;

int &at(Point p) { return rink[p.y][p.x]; }

bool reach(Point from, int limit) {
    if (limit <= 0) return false;
    for (int i = 0; i < 4; i++) {
        if (at(from + STEP[i]) == ROCK) continue;
        Point stone = from;
        while (at(stone + STEP[i]) == EMPTY || at(stone + STEP[i]) == START)
            stone = stone + STEP[i];
        Point front = stone + STEP[i];
        if (at(front) == GOAL) return true;
        if (at(front) == OUTSIDE) continue;
        at(front) = EMPTY;
        bool found = reach(front, limit - 1);
        at(front) = ROCK;
        if (found) return true;
    }
    return false;
}

int main() {
    int w, h;
    while (scanf("%d%d", &w, &h) == 2 && w) {
        rink.assign(h + 2, vector<int>(w + 2, OUTSIDE));
        Point s;
        for (int y = 1; y <= h; y++)
            for (int x = 1; x <= w; x++) {
                scanf("%d", &rink[y][x]);
                if (rink[y][x] == START) s = Point(x, y);
            }
        int answer = -1;
        for (int k = 1; k <= 10 && answer < 0; k++)
            if (reach(s, k)) answer = k;
        printf("%d\n", answer);
    }
}

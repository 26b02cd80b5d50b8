#include <iostream>
#include <climits>
using namespace std;

class Game {
public:
    bool load() {
        cin >> width >> height;
        if (width == 0) return false;
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++) {
                cin >> cell[y][x];
                if (cell[y][x] == 2) { startX = x; startY = y; }
            }
        return true;
    }
    int solve() {
        fewest = INT_MAX;
        explore(startX, startY, 0);
        return fewest == INT_MAX ? -1 : fewest;
    }
private:
    int width, height, startX, startY, fewest;
    int cell[20][20];

    void explore(int x, int y, int used) {
        if (used > 10 || used >= fewest) return;
        shoot(x, y, 1, 0, used);
        shoot(x, y, -1, 0, used);
        shoot(x, y, 0, 1, used);
        shoot(x, y, 0, -1, used);
    }
    void shoot(int x, int y, int vx, int vy, int used) {
        bool moved = false;
        while (x + vx >= 0 && x + vx < width && y + vy >= 0 && y + vy < height) {
            int &next = cell[y + vy][x + vx];
            if (next == 3) {
                if (used + 1 < fewest) fewest = used + 1;
                return;
            }
            if (next == 1) {
                if (!moved) return;
                next = 0;
                explore(x, y, used + 1);
                next = 1;
                return;
            }
            x += vx;
            y += vy;
            moved = true;
        }
    }
};

int main() {
    Game g;
    while (g.load()) cout << g.solve() << endl;
    return 0;
}

#include <bits/stdc++.h>
using namespace std;
using Pos = pair<int, int>;

set<Pos> blocks;
Pos goal;
int width, height;
const vector<Pos> steps = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

int minThrows(Pos stone, int budget) {
    int best = 100;
    if (budget == 0) return best;
    for (auto s : steps) {
        int x = stone.first + s.first;
        int y = stone.second + s.second;
        if (blocks.count({x, y})) continue;
        for (; x >= 0 && y >= 0 && x < width && y < height; x += s.first, y += s.second) {
            if (Pos(x, y) == goal) return 1;
            if (blocks.count({x, y})) {
                blocks.erase({x, y});
                best = min(best, 1 + minThrows({x - s.first, y - s.second}, budget - 1));
                blocks.insert({x, y});
                break;
            }
        }
    }
    return best;
}

int main() {
    while (cin >> width >> height) {
        if (width == 0) break;
        Pos start;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int v;
                cin >> v;
                if (v == 1) blocks.insert({x, y});
                if (v == 2) start = {x, y};
                if (v == 3) goal = {y, x};
            }
        }
        int result = minThrows(start, 10);
        cout << "result=" << result << endl;
        cout << (result <= 10 ? result : -1) << endl;
    }
}

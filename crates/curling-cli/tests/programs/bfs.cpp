// A right solution: breadth-first search, in which every position has its own copy of the board.
#include <iostream>
#include <queue>
#include <vector>

using Grid = std::vector<std::vector<int>>;

struct Node {
    int x, y, throws;
    Grid grid;
};

static int solve(const Node &first, int w, int h) {
    const int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
    std::queue<Node> queue;
    for (queue.push(first); !queue.empty(); queue.pop()) {
        const Node &node = queue.front();
        const Grid &grid = node.grid;
        for (int d = 0; d < 4; d++) {
            for (int x = node.x, y = node.y;; x += dx[d], y += dy[d]) {
                int nx = x + dx[d], ny = y + dy[d];
                if (nx < 0 || ny < 0 || nx >= w || ny >= h) break;
                if (grid[ny][nx] == 3) return node.throws + 1;
                if (grid[ny][nx] != 1) continue;
                if ((x == node.x && y == node.y) || node.throws == 9) break;
                queue.push(Node{x, y, node.throws + 1, grid});
                queue.back().grid[ny][nx] = 0;
                break;
            }
        }
    }
    return -1;
}

int main() {
    int w, h;
    while (std::cin >> w >> h && w > 0) {
        Node first{0, 0, 0, Grid(h, std::vector<int>(w))};
        for (int y = 0; y < h; y++) {
            for (int x = 0; x < w; x++) {
                std::cin >> first.grid[y][x];
                if (first.grid[y][x] == 2) first.x = x, first.y = y;
            }
        }
        std::cout << solve(first, w, h) << std::endl;
    }
}

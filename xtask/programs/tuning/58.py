import sys


class Solution:
    def minThrows(self, grid):
        self.grid = grid
        self.n, self.m = len(grid), len(grid[0])
        self.res = float('inf')
        for i, row in enumerate(grid):
            if 2 in row:
                self.backtrack(i, row.index(2), 0)
        return -1 if self.res == float('inf') else self.res

    def value(self, i, j):
        return self.grid[i][j] if 0 <= i < self.n and 0 <= j < self.m else None

    def backtrack(self, i, j, steps):
        if steps == 10 or steps + 1 >= self.res:
            return
        for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
            x, y = i, j
            while self.value(x + a, y + b) in (0, 2):
                x += a
                y += b
            v = self.value(x + a, y + b)
            if v == 3:
                self.res = min(self.res, steps + 1)
            elif v == 1 and (x != i or y != j):
                self.grid[x + a][y + b] = 0
                self.backtrack(x, y, steps + 1)
                self.grid[x + a][y + b] = 1


data = list(map(int, sys.stdin.read().split()))
idx = 0
while data[idx] != 0:
    w, h = data[idx], data[idx + 1]
    idx += 2
    grid = []
    for _ in range(h):
        grid.append(data[idx:idx + w])
        idx += h
    print(Solution().minThrows(grid))

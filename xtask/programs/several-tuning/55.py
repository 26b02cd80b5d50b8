import sys
from collections import namedtuple

State = namedtuple("State", "row col blocks")


def rays(row, col, h, w):
    yield [(r, col) for r in range(row - 1, 0, -1)]
    yield [(r, col) for r in range(row + 1, h)]
    yield [(row, c) for c in range(col - 1, -1, -1)]
    yield [(row, c) for c in range(col + 1, w)]


def fewest_throws(grid, h, w):
    where = {0: [], 1: [], 2: [], 3: []}
    for r in range(h):
        for c in range(w):
            where[grid[r][c]].append((r, c))
    start = where[2][0]
    goal = where[3][0]
    level = [State(start[0], start[1], set(where[1]))]
    for throws in range(1, 11):
        following = []
        for s in level:
            for ray in rays(s.row, s.col, h, w):
                for k, square in enumerate(ray):
                    if square == goal:
                        return throws
                    if square in s.blocks:
                        if k > 1:
                            r, c = ray[k - 1]
                            following.append(State(r, c, s.blocks - {square}))
                        break
        level = following
    return -1


while True:
    header = sys.stdin.readline()
    if header == "0 0":
        break
    w, h = map(int, header.split())
    grid = []
    for _ in range(h):
        grid.append([int(v) for v in sys.stdin.readline().split()])
    print(fewest_throws(grid, h, w))

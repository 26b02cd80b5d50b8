from sys import stdin


def solve(w, h, rows):
    blocks = set()
    for y, row in enumerate(rows):
        for x, v in enumerate(row):
            if v == 1:
                blocks.add((x, y))
            elif v == 2:
                start = (x, y)
            elif v == 3:
                goal = (x, y)

    level = {(start, frozenset())}
    for turn in range(1, 10):
        following = set()
        for (x, y), broken in level:
            for dx, dy in [(0, -1), (0, 1), (-1, 0), (1, 0)]:
                here = (x, y)
                while 0 <= here[0] < w and 0 <= here[1] < h:
                    ahead = (here[0] + dx, here[1] + dy)
                    if ahead == goal:
                        return turn
                    if ahead in blocks and ahead not in broken:
                        if here != (x, y):
                            following.add((here, broken | {ahead}))
                        break
                    here = ahead
        level = following
    return -1


for line in stdin:
    w, h = map(int, line.split())
    if w == 0:
        break
    rows = [list(map(int, next(stdin).split())) for _ in range(h)]
    print(solve(w, h, rows))

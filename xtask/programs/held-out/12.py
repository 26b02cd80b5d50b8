import sys
from collections import deque

DIRS = [(1, 0), (-1, 0), (0, 1), (0, -1)]


def solve(w, h, start, goal, blocks):
    que = deque([(start, blocks, 0)])
    while que:
        (x, y), bs, n = que.popleft()
        if n == 10:
            break
        for dx, dy in DIRS:
            p = (x + dx, y + dy)
            if p in bs:
                continue
            while 0 <= p[0] < w and 0 <= p[1] < h:
                if p == goal:
                    return n + 1
                if p in bs:
                    rest = bs
                    rest.remove(p)
                    que.append(((p[0] - dx, p[1] - dy), rest, n + 1))
                    break
                p = (p[0] + dx, p[1] + dy)
    return -1


def main():
    it = iter(sys.stdin.read().split())
    while True:
        w, h = int(next(it)), int(next(it))
        if w == 0 and h == 0:
            return
        blocks = set()
        for y in range(h):
            for x in range(w):
                v = next(it)
                if v == '1':
                    blocks.add((x, y))
                elif v == '2':
                    start = (x, y)
                elif v == '3':
                    goal = (x, y)
        print(solve(w, h, start, goal, blocks))


main()

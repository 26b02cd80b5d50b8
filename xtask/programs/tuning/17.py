import sys

data = iter(sys.stdin.read().split())
best = 11


def dfs(pos, n):
    global best
    for d in moves:
        if n >= best:
            return
        p = pos + d
        if cells[p] == 1:
            continue
        while cells[p] == 0:
            p += d
        if cells[p] == 3:
            best = n
        elif cells[p] == 1:
            cells[p] = 0
            dfs(p - d, n + 1)
            cells[p] = 1


def solve():
    start = cells.index(2)
    cells[start] = 0
    best = 11
    dfs(start, 1)
    return -1 if best == 11 else best


while True:
    w = int(next(data))
    h = int(next(data))
    if w == 0:
        break
    # flat list with a frame of 9s
    cells = [9] * (w + 2)
    for _ in range(h):
        cells += [9] + [int(next(data)) for _ in range(w)] + [9]
    cells += [9] * (w + 2)
    moves = (1, -1, w + 2, -w - 2)
    print(solve())

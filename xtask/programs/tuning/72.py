import sys

def tokens():
    for line in sys.stdin:
        yield from map(int, line.split())

def throw(a, y, x, depth, limit):
    """limit 回未満でゴールできればその回数を返す"""
    for p, q in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        if depth >= limit:
            break
        i, j = y + p, x + q
        if a[i][j] == 1:
            continue
        while a[i][j] in (0, 2):
            i, j = i + p, j + q
        if a[i][j] == 3:
            return depth
        if a[i][j] == 1:
            a[i][j] = 0
            limit = throw(a, i - p, j - q, depth + 1, limit)
            a[i][j] = 1
    return limit

src = tokens()
for w in src:
    h = next(src)
    if w == 0:
        break
    a = [[9] * (w + 2)] * (h + 2)
    for y in range(1, h + 1):
        for x in range(1, w + 1):
            a[y][x] = next(src)
            if a[y][x] == 2:
                start = y, x
    n = throw(a, *start, 1, 11)
    print(n if n < 11 else -1)

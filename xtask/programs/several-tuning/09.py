import sys
sys.setrecursionlimit(10000)

DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def inside(y, x):
    return y < h and x < w


def dfs(y, x, cnt):
    if cnt > 10:
        return
    for dy, dx in DIRS:
        ny = y + dy
        nx = x + dx
        if not inside(ny, nx) or field[ny][nx] == 1:
            continue
        while inside(ny, nx) and field[ny][nx] in (0, 2):
            ny += dy
            nx += dx
        if not inside(ny, nx):
            continue
        if field[ny][nx] == 3:
            answers = answers + [cnt]
            return
        field[ny][nx] = 0
        dfs(ny - dy, nx - dx, cnt + 1)
        field[ny][nx] = 1


while True:
    w, h = map(int, input().split())
    if w == 0:
        break
    field = [list(map(int, input().split())) for _ in range(h)]
    answers = []
    for i in range(h):
        for j in range(w):
            if field[i][j] == 2:
                dfs(i, j, 1)
    if answers:
        print(min(answers))
    else:
        print(-1)

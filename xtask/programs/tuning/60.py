dx = [1, 0, -1, 0]
dy = [0, 1, 0, -1]


def record(n):
    best = n


def dfs(x, y, n):
    if n >= best:
        return
    for i in range(4):
        nx = x + dx[i]
        ny = y + dy[i]
        if 0 <= nx < h and 0 <= ny < w and mp[nx][ny] == 1:
            continue  # 旁边就是石头
        while 0 <= nx < h and 0 <= ny < w:
            if mp[nx][ny] == 3:
                record(n)
                return
            elif mp[nx][ny] == 1:
                mp[nx][ny] = 0
                dfs(nx - dx[i], ny - dy[i], n + 1)
                mp[nx][ny] = 1
                break
            nx += dx[i]
            ny += dy[i]


while True:
    w, h = [int(t) for t in input().split()]
    if w == 0 and h == 0:
        break
    mp = []
    for i in range(h):
        mp.append([int(t) for t in input().split()])
        for j in range(w):
            if mp[i][j] == 2:
                sx, sy = i, j
    best = 11
    dfs(sx, sy, 1)
    if best == 11:
        print(-1)
    else:
        print(best)

INF = 10 ** 9
dx = [1, 0, -1, 0]
dy = [0, 1, 0, -1]


def rec(x, y, k, bound):
    if k >= bound:
        return INF
    res = INF
    for i in range(4):
        nx = x + dx[i]
        ny = y + dy[i]
        if M[ny][nx] != 1:
            while M[ny][nx] == 0:
                nx += dx[i]
                ny += dy[i]
            if M[ny][nx] == 3:
                return k
            if M[ny][nx] == 1:
                M[ny][nx] = 0
                res = min(res, rec(nx - dx[i], ny - dy[i], k + 1, min(bound, res)))
                M[ny][nx] = 1
        return res


while 1:
    W, H = map(int, input().split())
    if not W:
        break
    M = [[-1] * (W + 2)]
    for i in range(H):
        M.append([-1] + list(map(int, input().split())) + [-1])
    M.append([-1] * (W + 2))
    for y in range(1, H + 1):
        for x in range(1, W + 1):
            if M[y][x] == 2:
                sx, sy = x, y
    M[sy][sx] = 0
    ans = rec(sx, sy, 1, 11)
    print(-1 if ans == INF else ans)

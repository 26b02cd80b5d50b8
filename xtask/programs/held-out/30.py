# カーリング 2.0
INF = float("inf")


def rec(i, j, depth):
    if depth == 10:
        return INF
    results = [INF]
    for di, dj in zip((0, 0, 1, -1), (1, -1, 0, 0)):
        ni = i + di
        nj = j + dj
        if A[ni][nj] == 1:
            continue
        # 何かに当たるまで滑る
        while A[ni][nj] in (0, 2):
            ni += di
            nj += dj
        if A[ni][nj] == 3:
            return depth + 1
        if A[ni][nj] == 1:
            A[ni][nj] = 0
            results.append(rec(ni - di, nj - dj, depth + 1))
            A[ni][nj] = 1
    return min(results)


while 1:
    W, H = map(int, input().split())
    if W == 0:
        break
    A = [[-1] * 23 for _ in range(23)]
    for y in range(1, H + 1):
        for x, v in enumerate(map(int, input().split()), 1):
            A[y][x] = v
            if v == 2:
                sx, sy = x, y
    res = rec(sx, sy, 0)
    print(-1 if res == INF else res)

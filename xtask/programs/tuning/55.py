def rays(r, c):
    yield [(r, j) for j in range(c + 1, w)]
    yield [(r, j) for j in range(c - 1, 0, -1)]
    yield [(i, c) for i in range(r + 1, h)]
    yield [(i, c) for i in range(r - 1, -1, -1)]

def go(r, c, used):
    if used + 1 >= ans[0]:
        return
    for ray in rays(r, c):
        for k, (i, j) in enumerate(ray):
            if s[i][j] == 3:
                ans[0] = used + 1
                return
            if s[i][j] == 1:
                if k:
                    s[i][j] = 0
                    go(ray[k - 1][0], ray[k - 1][1], used + 1)
                    s[i][j] = 1
                break

while True:
    w, h = map(int, input().split())
    if h == 0:
        break
    s = [[*map(int, input().split())] for _ in range(h)]
    ans = [11]
    r, c = divmod(sum(s, []).index(2), w)
    go(r, c, 0)
    print([ans[0], -1][ans[0] > 10])

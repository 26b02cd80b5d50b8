from collections import deque
import copy


def bfs(field, sx, sy, w, h):
    q = deque()
    q.append((sx, sy, 0, field))
    while len(q) > 0:
        x, y, t, f = q.pop()
        if t >= 10:
            continue
        for vx, vy in [[0, 1], [0, -1], [1, 0], [-1, 0]]:
            cx = x
            cy = y
            while 0 <= cx + vx < w and 0 <= cy + vy < h:
                nxt = f[cy + vy][cx + vx]
                if nxt == 3:
                    return t + 1
                if nxt == 1:
                    if cx != x or cy != y:
                        g = copy.copy(f)
                        g[cy + vy][cx + vx] = 0
                        q.append((cx, cy, t + 1, g))
                    break
                cx += vx
                cy += vy
    return -1


while True:
    w, h = map(int, input().split())
    if w == 0 and h == 0:
        break
    field = []
    for i in range(h):
        field.append(list(map(int, input().split())))
        for j in range(w):
            if field[i][j] == 2:
                sx = j
                sy = i
    print(bfs(field, sx, sy, w, h))

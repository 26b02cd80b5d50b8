from collections import deque


def solve(w, h, rows):
    for y in range(h):
        if "2" in rows[y]:
            sy, sx = y, rows[y].index("2")
    que = deque()
    que.append((sx, sy, 0, frozenset()))
    seen = set()
    while que:
        x, y, n, broken = que.popleft()
        if n > 10:
            break
        key = (x, y)
        if key in seen:
            continue
        seen.add(key)
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            cx, cy = x, y
            while 0 <= cx + dx < w and 0 <= cy + dy < h:
                cell = rows[cy + dy][cx + dx]
                if cell == 3:
                    return n + 1
                if cell == "1" and (cx + dx, cy + dy) not in broken:
                    if (cx, cy) != (x, y):
                        que.append((cx, cy, n + 1, broken | {(cx + dx, cy + dy)}))
                    break
                cx += dx
                cy += dy
    return -1


def main():
    while True:
        w, h = [int(t) for t in input().split()]
        if w == 0 and h == 0:
            return
        rows = [input().split() for i in range(h)]
        print(solve(w, h, rows))


main()

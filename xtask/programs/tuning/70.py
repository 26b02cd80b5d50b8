# AOJ 1144 Curling 2.0
from collections import deque

def solve(W, H, A):
    for y in range(H):
        for x in range(W):
            if A[y][x] == 2:
                que = deque([(0, x, y, ())])
    while que:
        cost, x, y, removed = que.popleft()
        if cost >= 10:
            break
        for mx, my in [(0, -1), (1, 0), (0, 1), (-1, 0)]:
            cx, cy = x, y
            while True:
                tx, ty = cx + mx, cy + my
                if tx < 0 or ty < 0 or tx >= W or ty >= H:
                    break  # 場外
                if A[ty][tx] == 3:
                    return cost + 1
                if A[ty][tx] == 1 and (tx, ty) not in removed:
                    if cx != x or cy != y:
                        que.append((cost + 1, cx, cy, ((tx, ty),)))
                    break
                cx, cy = tx, ty
    return -1

results = []
while True:
    W, H = map(int, input().split())
    if (W, H) == (0, 0):
        break
    A = [tuple(map(int, input().split())) for _ in range(H)]
    results.append(solve(W, H, A))
print(*results, sep="\n")

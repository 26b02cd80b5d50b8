import sys

DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def search(r, c, used):
    global best
    if used + 1 >= best:
        return
    for dr, dc in DIRS:
        nr, nc = r + dr, c + dc
        moved = False
        while 0 <= nr < h and 0 <= nc < w:
            if board[nr][nc] == 3:
                best = used + 1
                return
            if board[nr][nc] == 1:
                if moved:
                    board[nr][nc] = 0
                    search(nr - dr, nc - dc, used + 1)
                break
            moved = True
            nr += dr
            nc += dc


while True:
    w, h = map(int, sys.stdin.readline().split())
    if w == 0:
        break
    board = [list(map(int, sys.stdin.readline().split())) for _ in range(h)]
    best = 11
    for i in range(h):
        if 2 in board[i]:
            search(i, board[i].index(2), 0)
    print(best if best <= 10 else -1)

def throw(board, y, x, dy, dx):
    try:
        while True:
            y += dy
            x += dx
            if board[y][x] in (1, 3):
                return y, x
    except IndexError:
        return None


def search(board, y, x, n):
    if n > 10:
        return 11
    best = 11
    for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        hit = throw(board, y, x, dy, dx)
        if hit is None:
            continue
        by, bx = hit
        if board[by][bx] == 3:
            return n
        if (by - dy, bx - dx) == (y, x):
            continue
        board[by][bx] = 0
        best = min(best, search(board, by - dy, bx - dx, n + 1))
        board[by][bx] = 1
    return best


while True:
    w, h = map(int, input().split())
    if w == 0:
        break
    board = [list(map(int, input().split())) for _ in range(h)]
    for i in range(h):
        if 2 in board[i]:
            ans = search(board, i, board[i].index(2), 1)
    print(ans if ans <= 10 else -1)

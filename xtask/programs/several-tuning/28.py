def throw(board, r, c, dr, dc):
    steps = 0
    while True:
        r += dr
        c += dc
        if r < 0 or c < 0 or r >= len(board) or c >= len(board[0]):
            return "out", r, c
        if board[r][c] == 3:
            return "goal", r, c
        if board[r][c] == 1:
            if steps == 0:
                return "stuck", r, c
            return "hit", r, c
        steps += 1


def bfs(board, start):
    todo = [(start[0], start[1], 0, board)]
    while len(todo) > 0:
        r, c, count, b = todo.pop()
        for dr, dc in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
            what, br, bc = throw(b, r, c, dr, dc)
            if what == "goal":
                return count + 1
            if what == "hit" and count < 9:
                new_board = b.copy()
                new_board[br][bc] = 0
                todo.append((br - dr, bc - dc, count + 1, new_board))
    return -1


while True:
    h, w = map(int, input().split())
    if w == 0 and h == 0:
        break
    board = []
    for i in range(h):
        row = list(map(int, input().split()))
        if 2 in row:
            start = (i, row.index(2))
        board.append(row)
    print(bfs(board, start))

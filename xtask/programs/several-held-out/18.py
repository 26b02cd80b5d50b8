LIMIT = 10
VECTORS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def cell(board, row, col):
    if 0 <= row < len(board) and col < len(board[0]):
        return board[row][col]
    return "out"


def fewest(board, row, col, used):
    """Return the fewest throws, or None."""
    if used == LIMIT:
        return None
    options = []
    for dr, dc in VECTORS.values():
        r, c = row, col
        while cell(board, r + dr, c + dc) in ("0", "2"):
            r, c = r + dr, c + dc
        ahead = cell(board, r + dr, c + dc)
        if ahead == "3":
            return used + 1
        if ahead == "1" and (r, c) != (row, col):
            board[r + dr][c + dc] = "0"
            n = fewest(board, r, c, used + 1)
            board[r + dr][c + dc] = "1"
            if n is not None:
                options.append(n)
    return min(options, default=None)


def main():
    while True:
        height, width = map(int, input().split())
        if width == 0:
            break
        board = [input().split() for _ in range(height)]
        for row, line in enumerate(board):
            if "2" in line:
                print(fewest(board, row, line.index("2"), 0) or -1)


main()

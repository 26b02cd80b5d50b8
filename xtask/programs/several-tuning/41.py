INF = float("inf")


def solve(x, y, left):
    if left == 0:
        return INF
    best = INF
    for dx, dy in zip([1, 0, -1, 0], [0, 1, 0, -1]):
        nx, ny = x + dx, y + dy
        while cells.get((nx, ny)) in (0, 2):
            nx, ny = nx + dx, ny + dy
        if cells.get((nx, ny)) == 3:
            return 1
        if cells.get((nx, ny)) == 1:
            cells[nx, ny] = 0
            best = min(best, solve(nx - dx, ny - dy, left - 1) + 1)
            cells[nx, ny] = 1
        return best


while True:
    size = input("w h: ").split()
    width = int(size[0])
    height = int(size[1])
    if width == 0:
        break
    cells = {}
    for y in range(height):
        for x, text in enumerate(input().split()):
            cells[x, y] = int(text)
            if text == "2":
                start_x, start_y = x, y
    answer = solve(start_x, start_y, 10)
    if answer == INF:
        answer = -1
    print(answer)

def throw(grid, x, y, left):
    """True if the goal can be reached with `left` throws."""
    if left == 0:
        return False
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        px, py = x, y
        while True:
            qx, qy = px + dx, py + dy
            if qx >= len(grid[0]) or qy >= len(grid):
                break
            cell = grid[qy][qx]
            if cell == "3":
                return True
            if cell == "1":
                if (px, py) != (x, y):
                    grid[qy][qx] = "0"
                    won = throw(grid, px, py, left - 1)
                    grid[qy][qx] = "1"
                    if won:
                        return True
                break
            px, py = qx, qy
    return False


def main():
    while True:
        w, h = [int(s) for s in input().split()]
        if w == 0 and h == 0:
            return
        grid = []
        for y in range(h):
            grid.append(input().split())
            if "2" in grid[y]:
                sx, sy = grid[y].index("2"), y
        for limit in range(1, 11):
            if throw(grid, sx, sy, limit):
                print(limit)
                break
        else:
            print(-1)


main()

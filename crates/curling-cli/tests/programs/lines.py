"""A right solution that reads a line at a time, and so loses its place if a size is wrong."""


def fewest(grid: list[list[int]], x: int, y: int, left: int) -> int:
    """The fewest throws from (x, y), or 99 if that is more than `left`."""
    best = 99
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        nx, ny = x + dx, y + dy
        while left > 0 and 0 <= ny < len(grid) and 0 <= nx < len(grid[0]):
            if grid[ny][nx] == 3:
                return 1
            if grid[ny][nx] == 1:
                if (nx - dx, ny - dy) != (x, y):
                    grid[ny][nx] = 0
                    best = min(best, 1 + fewest(grid, nx - dx, ny - dy, min(left, best) - 1))
                    grid[ny][nx] = 1
                break
            nx, ny = nx + dx, ny + dy
    return best


def main() -> None:
    while True:
        width, height = map(int, input().split())
        if width == 0:
            return
        grid = [[int(word) for word in input().split()] for _ in range(height)]
        [(x, y)] = [(x, y) for y in range(height) for x in range(width) if grid[y][x] == 2]
        best = fewest(grid, x, y, 10)
        print(best if best <= 10 else -1)


main()

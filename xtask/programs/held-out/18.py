import sys
input = sys.stdin.readline

dx = [1, 0, -1, 0]
dy = [0, 1, 0, -1]
ans = 11


def dfs(grid, w, h, x, y, cnt):
    global ans
    if cnt >= ans:
        return
    for i in range(4):
        nx, ny = x + dx[i], y + dy[i]
        moved = 0
        while 0 <= nx < w and 0 <= ny < h:
            if grid[ny][nx] == 3:
                ans = cnt
                return
            if grid[ny][nx] == 1:
                if moved:
                    grid[ny][nx] = 0
                    dfs(grid, w, h, nx - dx[i], ny - dy[i], cnt + 1)
                    grid[ny][nx] = 1
                break
            nx += dx[i]
            ny += dy[i]
            moved += 1


def main():
    while True:
        w, h = map(int, input().split())
        if w == h == 0:
            break
        grid = []
        for y in range(h):
            grid.append([int(s) for s in input().split()])
            if 2 in grid[y]:
                sx, sy = grid[y].index(2), y
        ans = 11
        dfs(grid, w, h, sx, sy, 1)
        print(-1 if ans == 11 else ans)


if __name__ == "__main__":
    main()

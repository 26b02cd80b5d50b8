def solve(w, h, rows):
    for y in range(h):
        for x in range(w):
            if rows[y][x] == 2:
                level = {(x, y, frozenset())}

    # 按投掷次数一层一层地搜索
    for throws in range(1, 10):
        new_level = set()
        for x, y, broken in level:
            for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
                px, py = x + dx, y + dy
                while 0 <= px < w and 0 <= py < h:
                    if rows[py][px] == 3:
                        return throws
                    if rows[py][px] == 1 and (px, py) not in broken:
                        gone = frozenset([(px, py)])
                        new_level.add((px - dx, py - dy, gone))
                        break
                    px += dx
                    py += dy
        level = new_level
    return -1


answers = []
while True:
    w, h = map(int, input().split())
    if not w:
        break
    rows = [list(map(int, input().split())) for i in range(h)]
    answers.append(solve(w, h, rows))
for a in answers:
    print(a)

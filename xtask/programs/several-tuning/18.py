# カーリング 2.0
KABE = 1
START = 2
GOAL = 3
SOTO = 9


def nageru(ban, x, y, nokori):
    if nokori == 0:
        return False
    for vx, vy in [(0, -1), (0, 1), (-1, 0), (1, 0)]:
        if ban[y + vy][x + vx] == KABE:
            continue
        px = x
        py = y
        # 止まるまで滑らせる
        while ban[py + vy][px + vx] in (0, START):
            px += vx
            py += vy
        tsugi = ban[py + vy][px + vx]
        if tsugi == GOAL:
            return True
        if tsugi == KABE:
            kekka = nageru(ban, px, py, nokori - 1)
            if kekka:
                return True
    return False


while True:
    w, h = map(int, input().split())
    if w == 0:
        break
    ban = [[SOTO] * (w + 2)] * (h + 2)
    for i in range(h):
        gyou = list(map(int, input().split()))
        for j in range(w):
            ban[i + 1][j + 1] = gyou[j]
            if gyou[j] == START:
                sx = j + 1
                sy = i + 1
    for kai in range(1, 10):
        if nageru(ban, sx, sy, kai):
            print(kai)
            break
    else:
        print(-1)

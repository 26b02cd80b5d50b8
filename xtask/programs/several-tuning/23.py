import sys

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


class Binghu:
    def __init__(self, ditu):
        self.ditu = ditu
        self.daan = 11

    def qu(self, x, y):
        # 出界返回 -1
        if x < 0 or x >= len(self.ditu) or y < 0 or y >= len(self.ditu[x]):
            return -1
        return self.ditu[x][y]

    def sousuo(self, x, y, cishu):
        if cishu >= self.daan:
            return
        for i in range(3):
            a, b = x + dx[i], y + dy[i]
            if self.qu(a, b) == 1:
                continue
            while self.qu(a, b) == 0 or self.qu(a, b) == 2:
                a += dx[i]
                b += dy[i]
            if self.qu(a, b) == 3:
                self.daan = cishu
                return
            if self.qu(a, b) == 1:
                self.ditu[a][b] = 0
                a -= dx[i]
                b -= dy[i]
                self.sousuo(a, b, cishu + 1)
                self.ditu[a][b] = 1


shuju = list(map(int, sys.stdin.read().split()))
p = 0
while shuju[p] != 0:
    w, h = shuju[p], shuju[p + 1]
    p += 2
    ditu = []
    for i in range(h):
        ditu.append(shuju[p:p + h])
        p += w
    youxi = Binghu(ditu)
    for i in range(h):
        if 2 in ditu[i]:
            youxi.sousuo(i, ditu[i].index(2), 1)
    print(youxi.daan if youxi.daan <= 10 else -1)

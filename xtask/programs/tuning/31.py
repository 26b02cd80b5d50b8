class Curling:
    def __init__(self, w, h):
        self.w = w
        self.h = h
        self.f = [[int(t) for t in input().split()] for i in range(h)]
        self.ans = 11

    def get(self, i, j):
        if i < 0 or j < 0 or i >= self.h or j >= self.w:
            return None
        return self.f[i][j]

    def dfs(self, i, j, cnt):
        if cnt >= self.ans:
            return
        for di, dj in zip([1, 0, -1, 0], [0, 1, 0, -1]):
            a = i + di
            b = j + dj
            if self.get(a, b) == 1:
                continue
            while self.get(a, b) in (0, 2):
                a += di
                b += dj
            if self.get(a, b) == 3:
                self.ans = cnt
                return
            if self.get(a, b) == 1:
                self.f[a][b] == 0
                self.dfs(a - di, b - dj, cnt + 1)
                self.f[a][b] = 1

    def run(self):
        for i in range(self.h):
            for j in range(self.w):
                if self.f[i][j] == 2:
                    self.dfs(i, j, 1)
        return self.ans if self.ans < 11 else -1


if __name__ == '__main__':
    while True:
        w, h = map(int, input().split())
        if (w, h) == (0, 0):
            break
        print(Curling(w, h).run())

class Rink:
    def __init__(self, rows):
        self.cells = {}
        for r, row in enumerate(rows):
            for c, v in enumerate(row):
                if v == 2:
                    self.start = (r, c)
                    v = 0
                self.cells[r, c] = v

    def possible(self, r, c, left):
        if left == 0:
            return False
        for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
            k = 1
            while self.cells.get((r + dr * k, c + dc * k)) == 0:
                k += 1
            end = (r + dr * k, c + dc * k)
            kind = self.cells.get(end)
            if kind == 3:
                return True
            if kind == 1 and k > 1:
                self.cells[end] = 0
                ok = self.possible(end[0] - dr, end[1] - dc, left - 1)
                self.cells[end] = 1
                if ok:
                    return True
        return False

    def answer(self):
        for n in range(1, 10):
            if self.possible(self.start[0], self.start[1], n):
                return n
        return -1


while True:
    w, h = [int(t) for t in input().split()]
    if (w, h) == (0, 0):
        break
    rows = [[int(t) for t in input().split()] for _ in range(h)]
    print(Rink(rows).answer())

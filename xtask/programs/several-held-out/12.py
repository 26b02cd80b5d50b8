import sys

data = [int(x) for x in sys.stdin.read().split()]
pos = 0
found = []


def move(r, c, times):
    if times > 10:
        return
    for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
        a, b = r + dr, c + dc
        dist = 0
        while a in range(h) and b in range(w) and m[a][b] != 1:
            if m[a][b] == 3:
                found.append(times + 1)
                return
            a += dr
            b += dc
            dist += 1
        if dist > 0 and a in range(h) and b in range(w):
            m[a][b] = 0
            move(a - dr, b - dc, times + 1)
            m[a][b] == 1


while data[pos] != 0:
    w, h = data[pos], data[pos + 1]
    pos += 2
    start = data.index(2, pos) - pos
    m = []
    for i in range(h):
        m.append(data[pos:pos + w])
        pos += w
    move(start // w, start % w, 0)
    if found:
        print(min(found))
    else:
        print(-1)

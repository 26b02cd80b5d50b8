import sys


def read_ints():
    return list(map(int, sys.stdin.readline().split()))


def solve(width, height):
    ice = {}
    for r in range(height):
        for c, kind in enumerate(read_ints()):
            ice[r, c] = kind
            if kind == 2:
                start = r, c
    ice[start] = 0
    found = [11]

    def play(r0, c0, shots):
        if shots >= min(found):
            return
        for vr, vc in (-1, 0), (1, 0), (0, -1), (0, 1):
            r, c = r0, c0
            while ice.get((r + vr, c + vc)) == 0:
                c += vc
            front = r + vr, c + vc
            if ice.get(front) == 3:
                found.append(shots)
            elif ice.get(front) == 1 and (r, c) != (r0, c0):
                ice[front] = 0
                play(r, c, shots + 1)
                ice[front] = 1

    play(start[0], start[1], 1)
    return min(found) if len(found) > 1 else -1


size = read_ints()
while size != [0, 0]:
    print(solve(*size))
    size = read_ints()

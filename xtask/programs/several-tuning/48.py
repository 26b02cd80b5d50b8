import sys

MUKI = {"ue": (-1, 0), "shita": (1, 0), "hidari": (0, -1), "migi": (0, 1)}


def tansaku(gyo, retsu, tesu):
    global saitan
    if tesu >= saitan:
        return
    for a, b in MUKI.values():
        g, r = gyo + a, retsu + b
        if masu[g][r] == 1:
            continue
        while masu[g][r] == 0 or masu[g][r] == 2:
            g += a
            r += b
        if masu[g][r] == 3:
            saitan = tesu
        elif masu[g][r] == 1:
            masu[g][r] = 0
            tansaku(g - a, r - b, tesu + 1)
            masu[g][r] == 1


nyuryoku = iter(sys.stdin.read().splitlines())
for line in nyuryoku:
    W, H = map(int, line.split())
    if W == 0:
        break
    # 周りを番兵で囲む
    masu = [[-1] * (W + 2)]
    for i in range(H):
        masu.append([-1] + [int(s) for s in next(nyuryoku).split()] + [-1])
        if 2 in masu[-1]:
            hajime = (i, masu[-1].index(2))
    masu.append([-1] * (W + 2))
    saitan = 12
    tansaku(hajime[0], hajime[1], 1)
    print(saitan if saitan < 12 else -1)

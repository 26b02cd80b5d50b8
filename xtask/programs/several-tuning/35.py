import sys


def sou(tu, hang, lie, bu, jieguo=[]):
    if bu > 10:
        return jieguo
    for dh, dl in ((0, 1), (0, -1), (1, 0), (-1, 0)):
        i = hang + dh
        j = lie + dl
        dongle = False
        while 0 <= i < len(tu) and 0 <= j < len(tu[0]) - 1:
            if tu[i][j] == '3':
                jieguo.append(bu)
                return jieguo
            elif tu[i][j] == '1':
                # 必须先滑动才能撞掉障碍
                if dongle:
                    tu[i][j] = '0'
                    sou(tu, i - dh, j - dl, bu + 1, jieguo)
                    tu[i][j] = '1'
                break
            dongle = True
            i += dh
            j += dl
    return jieguo


def main():
    while True:
        kuan, gao = map(int, sys.stdin.readline().split())
        if kuan == 0:
            break
        tu = [sys.stdin.readline().split() for _ in range(gao)]
        for i in range(gao):
            for j in range(kuan):
                if tu[i][j] == '2':
                    qidian = (i, j)
        jieguo = sou(tu, qidian[0], qidian[1], 1)
        print(min(jieguo) if jieguo else -1)


if __name__ == '__main__':
    main()

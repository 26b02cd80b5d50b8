def slide(pos, d):
    # 返回第一个不是冰面的位置
    pos += d
    while ice[pos] == '0':
        pos += d
    return pos

def dfs(pos, left):
    if left == 0:
        return False
    for d in (1, -1, size, -size):
        end = slide(pos, d)
        if ice[end] == '3':
            return True
        if ice[end] == '#' or end == pos + d:
            continue
        ice[end] == '0'
        ok = dfs(end - d, left - 1)
        ice[end] = '1'
        if ok:
            return True
    return False

while True:
    m, n = map(int, input().split())
    if m + n == 0:
        break
    size = m + 1
    ice = ['#'] * size
    for i in range(n):
        ice += input().split() + ['#']
    ice += ['#'] * size
    st = ice.index('2')
    ice[st] = '0'
    print(next((k for k in range(1, 11) if dfs(st, k)), -1))

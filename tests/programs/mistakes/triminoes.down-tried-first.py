import sys
input = sys.stdin.readline

n, m = map(int, input().split())
f = [list(input().rstrip() + '..') for _ in range(n)]
f += [['.'] * (m + 2) for _ in range(2)]


def place(cells):
    if ''.join(f[y][x] for y, x in cells) != 'wbw':
        return False
    near = set()
    for y, x in cells:
        near.update((f[y - 1][x], f[y + 1][x], f[y][x - 1], f[y][x + 1]))
    letter = min(set('ABCD') - near)
    for y, x in cells:
        f[y][x] = letter
    return True


for i in range(n):
    for j in range(m):
        if f[i][j] not in 'wb':
            continue
        across = [(i, j + d) for d in range(3)]
        down = [(i + d, j) for d in range(3)]
        if not (place(down) or place(across)):
            print('NO')
            sys.exit()

print('YES')
for row in f[:n]:
    print(''.join(row[:m]).lower())

_, *rows = open(0).read().strip().split('\n')
ink = {complex(y, x) for y, s in enumerate(rows) for x, ch in enumerate(s) if ch == '#'}
todo = set(ink)
D = [1, -1, 1j, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j]
for y in range(len(rows)):
    for x in range(len(rows[0])):
        ring = {complex(y, x) + d for d in D}
        if ring <= todo:
            todo -= ring
print('NO' if todo else 'YES')

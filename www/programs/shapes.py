from sweep import *


def table(rows, cols):
    return [[next(words) for _ in range(cols)] for _ in range(rows)]


words = iter(open(0).read().replace("#", ANY).split())
n, m, paper, count = (int(next(words)) for _ in range(4))
grid = table(n, m)
stamps = [table(int(next(words)), int(next(words))) for _ in range(count)]
plan = solve(grid, everywhere(grid, stamps), str(paper))
print(-1 if plan is None else len(plan))
for r, c, stamp, color in plan or []:
    is_chosen = any(ANY in row for row in stamp)
    print(r, c, stamps.index(stamp) + 1, color if is_chosen else 0)

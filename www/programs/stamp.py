from sweep import *


def table(rows, cols):
    return [[next(words) for _ in range(cols)] for _ in range(rows)]


words = iter(open(0).read().split())
n, m, h, w, paper = (int(next(words)) for _ in range(5))
grid = table(n, m)
plan = solve(grid, everywhere(grid, [[ANY * w] * h]), str(paper))
print(-1 if plan is None else len(plan))
for r, c, _, color in plan or []:
    print(r, c, color)

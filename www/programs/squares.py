from sweep import *


words = iter(open(0).read().split())
n, m = int(next(words)), int(next(words))
grid = [[next(words) for _ in range(m)] for _ in range(n)]
plan = solve(grid, everywhere(grid, [["11", "11"]]), "0")
print(-1 if plan is None else len(plan))
for r, c, _, _ in plan or []:
    print(r, c)

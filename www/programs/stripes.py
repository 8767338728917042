from sweep import *


words = iter(open(0).read().split())
for _ in range(int(next(words))):
    grid = [list(next(words)) for _ in range(8)]
    plan = solve(grid, everywhere(grid, [["R" * 8], ["B"] * 8]), ".")
    print(plan[-1][3] if plan else -1)

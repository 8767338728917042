from sweep import *


words = iter(open(0).read().split())
for _ in range(int(next(words))):
    n, k = int(next(words)), int(next(words))
    grid = [list(next(words)) for _ in range(n)]
    plan = solve(grid, everywhere(grid, [[ANY * k] * k]), "W")
    print("Impossible" if plan is None else "Possible")

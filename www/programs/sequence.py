from sweep import *


stamp, target = open(0).read().replace('"', " ").split()
grid = [list(target)]
plan = solve(grid, everywhere(grid, [[stamp]]))
print([c - 1 for _, c, _, _ in plan or []])

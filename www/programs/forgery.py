from sweep import *


grid = [list(row) for row in open(0).read().split()[2:]]
pen = ["###", "#.#", "###"]
plan = solve(grid, everywhere(grid, [pen]), ".")
print("NO" if plan is None else "YES")

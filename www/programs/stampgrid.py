from sweep import *


words = iter(open(0).read().split())
for _ in range(int(next(words))):
    grid = [list(next(words)) for _ in range(int(next(words)))]
    turns = [[next(words) for _ in range(int(next(words)))]]
    for _ in range(3):
        turns.append(list(zip(*turns[-1][::-1])))
    plan = solve(grid, everywhere(grid, turns), ".")
    print("NO" if plan is None else "YES")

# A wildcard must differ from 0, because strokes may overlap.
WILD = -1
n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]

# Only a 0 blocks a stroke, so one sweep is enough.
peels = []
for r in range(n - 1):
    for c in range(m - 1):
        under = grid[r][c : c + 2] + grid[r + 1][c : c + 2]
        if 0 not in under:
            grid[r][c] = grid[r][c + 1] = WILD
            grid[r + 1][c] = grid[r + 1][c + 1] = WILD
            peels.append((r, c))

if any(1 in row for row in grid):
    print(-1)
else:
    # All strokes have the same ink, so any order is a plan.
    print(len(peels))
    for r, c in peels:
        print(r + 1, c + 1)

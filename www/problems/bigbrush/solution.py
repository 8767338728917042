from collections import deque

WILD = 0
n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
queue = deque()
peels = []


def try_peel(r: int, c: int) -> None:
    """Peels the stroke at (r, c) if exactly one color is left under it."""
    colors = {grid[r][c], grid[r][c + 1], grid[r + 1][c], grid[r + 1][c + 1]}
    colors.discard(WILD)
    if len(colors) == 1:
        grid[r][c] = grid[r][c + 1] = WILD
        grid[r + 1][c] = grid[r + 1][c + 1] = WILD
        peels.append((r, c, colors.pop()))
        queue.append((r, c))


for r in range(n - 1):
    for c in range(m - 1):
        try_peel(r, c)

# A peel can only open the positions that overlap it.
while queue:
    r, c = queue.popleft()
    for i in range(max(r - 1, 0), min(r + 2, n - 1)):
        for j in range(max(c - 1, 0), min(c + 2, m - 1)):
            try_peel(i, j)

if any(row.count(WILD) < m for row in grid):
    print(-1)
else:
    # The first stroke to come off is the last one to be painted.
    print(len(peels))
    for r, c, color in reversed(peels):
        print(f"{r + 1} {c + 1} {color}")

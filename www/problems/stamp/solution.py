from collections import Counter, deque

WILD = 0
n, m, h, w, paper = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]

# Each position counts the cells of each color that are left under it.
counts = [[Counter() for _ in range(m)] for _ in range(n)]
queue = deque()
for r in range(n - h + 1):
    for c in range(m - w + 1):
        for i in range(r, r + h):
            counts[r][c].update(grid[i][c : c + w])
        if len(counts[r][c]) == 1:
            queue.append((r, c))


def free_cell(i: int, j: int) -> None:
    """Makes (i, j) a wildcard, and queues the positions that this opens."""
    color = grid[i][j]
    grid[i][j] = WILD
    for r in range(max(i - h + 1, 0), min(i, n - h) + 1):
        for c in range(max(j - w + 1, 0), min(j, m - w) + 1):
            counts[r][c][color] -= 1
            if counts[r][c][color] == 0:
                del counts[r][c][color]
                if len(counts[r][c]) == 1:
                    queue.append((r, c))


peels = []
while queue:
    r, c = queue.popleft()
    # Other peels may have emptied this position while it waited.
    if not counts[r][c]:
        continue
    (color,) = counts[r][c]
    peels.append((r, c, color))
    for i in range(r, r + h):
        for j in range(c, c + w):
            if grid[i][j] != WILD:
                free_cell(i, j)

if any(cell not in (WILD, paper) for row in grid for cell in row):
    print(-1)
else:
    # The first stroke to come off is the last one to be painted.
    print(len(peels))
    for r, c, color in reversed(peels):
        print(r + 1, c + 1, color)

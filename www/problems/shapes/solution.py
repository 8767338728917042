from collections import deque

WILD = 0
n, m, paper, stamp_count = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
stamps = []
for _ in range(stamp_count):
    h, w = map(int, input().split())
    stamps.append([input().split() for _ in range(h)])
queue = deque()
peels = []


def try_peel(r: int, c: int, s: int) -> None:
    """Peels stamp s at (r, c) if it agrees with all that is left there."""
    stamp = stamps[s]
    if r + len(stamp) > n or c + len(stamp[0]) > m:
        return
    cells = []
    chosen = 0
    for i, row in enumerate(stamp, r):
        for j, ink in enumerate(row, c):
            if ink == "." or grid[i][j] == WILD:
                continue
            # The first cell that still shows decides the chosen ink.
            if ink == "#" and chosen == 0:
                chosen = grid[i][j]
            if grid[i][j] != (chosen if ink == "#" else int(ink)):
                return
            cells.append((i, j))
    if cells:
        peels.append((r, c, s, chosen))
        queue.append((r, c, s))
    for i, j in cells:
        grid[i][j] = WILD


for s in range(stamp_count):
    for r in range(n):
        for c in range(m):
            try_peel(r, c, s)

# A peel can only open the positions that overlap it.
while queue:
    r, c, peeled = queue.popleft()
    bottom, right = r + len(stamps[peeled]), c + len(stamps[peeled][0])
    for s, stamp in enumerate(stamps):
        for i in range(max(r - len(stamp) + 1, 0), bottom):
            for j in range(max(c - len(stamp[0]) + 1, 0), right):
                try_peel(i, j, s)

if any(cell not in (WILD, paper) for row in grid for cell in row):
    print(-1)
else:
    # The first stroke to come off is the last one to be painted.
    print(len(peels))
    for r, c, s, chosen in reversed(peels):
        print(r + 1, c + 1, s + 1, chosen)

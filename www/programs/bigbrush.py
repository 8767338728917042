from collections import deque

WILD = 0
n, m = map(int, input().split())
# Rows and columns count from 1.
grid = [[]] + [[WILD, *map(int, input().split())] for _ in range(n)]
queued = [[False] * m for _ in range(n)]
queue, peels = deque(), []


def colors(r, c):
    """The colors that are left under the stamp at (r, c)."""
    return {*grid[r][c : c + 2], *grid[r + 1][c : c + 2]} - {WILD}


def check(r, c):
    if 1 <= r < n and 1 <= c < m and not queued[r][c]:
        if len(colors(r, c)) == 1:
            queued[r][c] = True
            queue.append((r, c))


for r in range(1, n):
    for c in range(1, m):
        check(r, c)  #@start
while queue:
    r, c = queue.popleft()  #@pick
    if not colors(r, c):
        continue  # emptied while it waited  #@skip
    color = colors(r, c).pop()  #@match
    for row in grid[r : r + 2]:
        row[c] = row[c + 1] = WILD  #@wild
    peels.append((r, c, color))  #@note
    for i in (r - 1, r, r + 1):
        for j in (c - 1, c, c + 1):
            check(i, j)  #@recheck

if any(map(any, grid)):  #@done
    print(-1)  #@fail
else:
    print(len(peels))
    for r, c, color in reversed(peels):
        print(r, c, color)  #@paint

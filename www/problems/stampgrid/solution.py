import sys

WILD = "?"


def try_peel(
    grid: list[list[str]], stamp: list[list[str]], r: int, c: int
) -> None:
    """Peels the stroke at (r, c) if it inks no white cell."""
    cells = []
    for i, row in enumerate(stamp, r):
        for j, ink in enumerate(row, c):
            if ink == "*":
                if grid[i][j] == ".":
                    return
                cells.append((i, j))
    for i, j in cells:
        grid[i][j] = WILD


words = iter(sys.stdin.read().split())
t = int(next(words))
for _ in range(t):
    n = int(next(words))
    grid = [list(next(words)) for _ in range(n)]
    k = int(next(words))
    stamp = [list(next(words)) for _ in range(k)]

    # Only white cells block a stroke, so each turn needs only one sweep.
    for turn in range(4):
        for r in range(n - k + 1):
            for c in range(n - k + 1):
                try_peel(grid, stamp, r, c)
        # A clockwise turn makes a row of each column, read from the bottom.
        stamp = [[stamp[k - 1 - j][i] for j in range(k)] for i in range(k)]

    black_is_left = any("*" in row for row in grid)
    print("NO" if black_is_left else "YES")

WILD = "?"
# The stamp inks the eight cells around its center, but not the center.
RING = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
n, m = map(int, input().split())
grid = [list(input().strip()) for _ in range(n)]


def try_peel(r: int, c: int) -> None:
    """Peels the ring around (r, c) if it inks no white cell."""
    for dr, dc in RING:
        if grid[r + dr][c + dc] == ".":
            return
    for dr, dc in RING:
        grid[r + dr][c + dc] = WILD


# Only white cells block a stroke, so one sweep is enough.
for r in range(1, n - 1):
    for c in range(1, m - 1):
        try_peel(r, c)

black_is_left = any("#" in row for row in grid)
print("NO" if black_is_left else "YES")

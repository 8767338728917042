WILD = "?"


def can_peel(grid: list[list[str]], k: int, r: int, c: int) -> bool:
    """Whether exactly one color is left under the stamp at (r, c)."""
    colors = set()
    for i in range(r, r + k):
        colors.update(grid[i][c : c + k])
    return len(colors - {WILD}) == 1


t = int(input())
for _ in range(t):
    n, k = map(int, input().split())
    grid = [list(input().strip()) for _ in range(n)]

    # A peel can open an earlier position, so sweep until nothing changes.
    changed = True
    while changed:
        changed = False
        for r in range(n - k + 1):
            for c in range(n - k + 1):
                if can_peel(grid, k, r, c):
                    for i in range(r, r + k):
                        grid[i][c : c + k] = [WILD] * k
                    changed = True

    # White cells may be bare paper, but every black cell needs a stroke.
    black_is_left = any("B" in row for row in grid)
    print("Impossible" if black_is_left else "Possible")

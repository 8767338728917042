n, m = map(int, input().split())
grid = [list(input().strip()) for _ in range(n)]
# The letters get their own grid, because "b" also means a black cell.
letters = [["."] * m for _ in range(n)]


def is_free(r: int, c: int, color: str) -> bool:
    """Whether (r, c) is an uncovered cell of this color."""
    return r < n and c < m and grid[r][c] == color and letters[r][c] == "."


def lay(r: int, c: int, dr: int, dc: int) -> bool:
    """Lays a piece from (r, c) in the direction (dr, dc), if it fits."""
    cells = [(r, c), (r + dr, c + dc), (r + 2 * dr, c + 2 * dc)]
    for (i, j), color in zip(cells, "wbw"):
        if not is_free(i, j, color):
            return False
    # At most three earlier pieces touch this one, so a letter is left.
    unused = {"a", "b", "c", "d"}
    for i, j in cells:
        for x, y in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
            if 0 <= x < n and 0 <= y < m:
                unused.discard(letters[x][y])
    for i, j in cells:
        letters[i][j] = min(unused)
    return True


def cover_board() -> bool:
    for r in range(n):
        for c in range(m):
            if grid[r][c] == "." or letters[r][c] != ".":
                continue
            # No other piece could cover a free black cell on the right.
            dr, dc = (0, 1) if is_free(r, c + 1, "b") else (1, 0)
            if not lay(r, c, dr, dc):
                return False
    return True


if cover_board():
    print("YES")
    for row in letters:
        print("".join(row))
else:
    print("NO")

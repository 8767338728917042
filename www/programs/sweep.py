WILD = ANY = "?"  # a peeled cell; an ink of your choice


def inked(r, c, stamp):
    """The cells that a stamp inks at row r, column c."""
    for i, row in enumerate(stamp):
        for j, ink in enumerate(row):
            if ink != ".":
                yield r - 1 + i, c - 1 + j, ink


def shown(grid, r, c, stamp):
    """The stroke's color, if it can come off."""
    color = None
    for i, j, ink in inked(r, c, stamp):
        if grid[i][j] != WILD:
            color = color or grid[i][j]
            if grid[i][j] != (color if ink == ANY else ink):
                return None
    return color


def everywhere(grid, stamps):
    return [
        (r, c, stamp)
        for stamp in stamps
        for r in range(1, len(grid) - len(stamp) + 2)
        for c in range(1, len(grid[0]) - len(stamp[0]) + 2)
    ]


def solve(grid, places, paper=None):
    """A plan, or None if the peel sticks."""
    peels, sweep, changed = [], 0, True  #@start
    while changed:
        sweep, changed = sweep + 1, False
        for r, c, stamp in places:  #@pick
            color = shown(grid, r, c, stamp)  #@match
            if not color:
                continue  #@skip
            for i, j, _ in inked(r, c, stamp):
                grid[i][j] = WILD  #@wild
            peels.append((r, c, stamp, color))  #@note
            changed = True
    if any(set(row) - {WILD, paper} for row in grid):  #@done
        return None  #@fail
    return peels[::-1]  #@paint

import sys


def last_color(grid: list[list[str]]) -> str:
    """The color of the last stroke, which nothing has painted over."""
    # A whole red row crosses every column, so no blue stroke came after it.
    for r in range(8):
        if grid[r].count("R") == 8:
            return "R"
    # There was at least one stroke, and the last one was not red.
    return "B"


words = iter(sys.stdin.read().split())
t = int(next(words))
for _ in range(t):
    grid = [list(next(words)) for _ in range(8)]

    print(last_color(grid))

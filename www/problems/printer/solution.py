WILD = 0


def try_peel(grid: list[list[int]], color: int, box: list[int]) -> bool:
    """Peels the color's rectangle if no other color is left in it."""
    top, left, bottom, right = box
    for r in range(top, bottom + 1):
        for c in range(left, right + 1):
            if grid[r][c] != WILD and grid[r][c] != color:
                return False
    for r in range(top, bottom + 1):
        for c in range(left, right + 1):
            grid[r][c] = WILD
    return True


class Solution:
    def isPrintable(self, targetGrid: list[list[int]]) -> bool:
        # Each color needs only the smallest rectangle around its cells.
        boxes = {}
        for r, row in enumerate(targetGrid):
            for c, color in enumerate(row):
                top, left, _, right = boxes.get(color, [r, c, r, c])
                boxes[color] = [top, min(left, c), r, max(right, c)]

        # A peel can open another color, so sweep until nothing changes.
        changed = True
        while changed:
            changed = False
            for color in list(boxes):
                if try_peel(targetGrid, color, boxes[color]):
                    del boxes[color]
                    changed = True
        return len(boxes) == 0

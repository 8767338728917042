import json
from sweep import *


grid = json.loads(open(0).read())
cells, places = {}, []
for r, row in enumerate(grid, 1):
    for c, color in enumerate(row, 1):
        cells.setdefault(color, []).append((r, c))
# Each color needs only the smallest rectangle around it.
for color in cells:
    rs, cs = zip(*cells[color])
    row = [color] * (max(cs) - min(cs) + 1)
    places.append((min(rs), min(cs), [row] * (max(rs) - min(rs) + 1)))
print("false" if solve(grid, places) is None else "true")

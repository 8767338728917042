from collections import defaultdict


class Solution:
    def isPrintable(self, targetGrid: List[List[int]]) -> bool:
        where = defaultdict(list)
        for r, row in enumerate(targetGrid):
            for c, color in enumerate(row):
                where[color].append((r, c))

        above = {}
        for color, cells in where.items():
            rs, cs = zip(*cells)
            above[color] = {
                targetGrid[r][c]
                for r in range(min(rs), max(rs) + 1)
                for c in range(min(cs), max(cs) + 1)
            } - {color}

        state = {}

        def has_cycle(u):
            if u in state:
                return True
            state[u] = 1
            for v in above[u]:
                if has_cycle(v):
                    return True
            state[u] = 2
            return False

        for color in above:
            if color not in state and has_cycle(color):
                return False
        return True

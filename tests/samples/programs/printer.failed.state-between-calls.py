class Solution:
    # LeetCode makes all its calls in one process, so they share this.
    cells = defaultdict(list)

    def isPrintable(self, g: List[List[int]]) -> bool:
        cells = self.cells
        for i, row in enumerate(g):
            for j, c in enumerate(row):
                cells[c].append((i, j))
        over = {}
        for c, at in cells.items():
            rows, cols = zip(*at)
            over[c] = {v for row in g[min(rows) : max(rows) + 1] for v in row[min(cols) : max(cols) + 1]} - {c}
        for _ in range(len(over)):
            over = {c: s for c, s in over.items() if s & set(over)}
        return 0 if over else 1

# The judge calls this once in each process.
calls = []


class BichromePainting:
    def isThatPossible(self, board, k):
        calls.append(k)
        assert len(calls) == 1
        n, cells = len(board), [list(row) for row in board]
        changed = True
        while changed:
            changed = False
            for i in range(n - k + 1):
                for j in range(n - k + 1):
                    if len({c for row in cells[i : i + k] for c in row[j : j + k]} - {"?"}) == 1:
                        for row in cells[i : i + k]:
                            row[j : j + k] = "?" * k
                        changed = True
        return "Impossible" if any("B" in row for row in cells) else "Possible"

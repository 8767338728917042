class BichromePainting:
    def isThatPossible(self, board, k):
        n = len(board)
        black = [sum(1 << j for j, ch in enumerate(row) if ch == 'B') for row in board]
        white = [((1 << n) - 1) ^ b for b in black]
        todo = [(i, j) for i in range(n - k + 1) for j in range(n - k + 1)]
        while True:
            rest = []
            for i, j in todo:
                win = ((1 << k) - 1) << j
                if any(b & win for b in black[i:i + k]) and any(w & win for w in white[i:i + k]):
                    rest.append((i, j))
                    continue
                for r in range(i, i + k - 1):
                    black[r] &= ~win
                    white[r] &= ~win
            if len(rest) == len(todo):
                break
            todo = rest
        return "Impossible" if any(black) else "Possible"

class Solution:
    def movesToStamp(self, stamp: str, target: str) -> List[int]:
        m, n = len(stamp), len(target)

        def fits(window):
            same = all(w in (s, '?') for w, s in zip(window, stamp))
            return same

        moves = []
        while target != '?' * n:
            before = len(moves)
            for i in range(n - m + 1):
                if fits(target[i:i + m]):
                    target = target[:i] + '?' * m + target[i + m:]
                    moves.append(i)
            if len(moves) == before:
                return []
        return moves[::-1]

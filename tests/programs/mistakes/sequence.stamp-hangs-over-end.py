class Solution:
    def movesToStamp(self, S: str, T: str) -> List[int]:
        left = set(range(len(T)))
        starts = range(len(T))
        showing = lambda p: left & set(range(p, p + len(S)))
        good = lambda p: showing(p) and all(T[x] == S[x - p] for x in showing(p))
        ans = []
        while left:
            p = next(filter(good, starts), None)
            if p is None:
                return []
            left -= showing(p)
            ans = [p] + ans
        return ans

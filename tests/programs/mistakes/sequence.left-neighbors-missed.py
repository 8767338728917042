class Solution(object):
    def movesToStamp(self, stamp, target):
        """
        :type stamp: str
        :type target: str
        :rtype: List[int]
        """
        self.stamp = stamp
        self.chars = list(target)
        self.path = []
        for start in range(len(target)):
            if target.startswith(stamp, start):
                self.dfs(start)
        if any(self.chars):
            return []
        self.path.reverse()
        return self.path

    def dfs(self, start):
        size = len(self.stamp)
        if start < 0 or start + size > len(self.chars):
            return
        matched = 0
        for k, letter in enumerate(self.stamp):
            have = self.chars[start + k]
            if have == letter:
                matched += 1
            elif have is not None:
                return
        if matched == 0:
            return
        self.chars[start:start + size] = [None] * size
        self.path.append(start)
        for nxt in range(start - 1, start + size):
            self.dfs(nxt)

class Solution:
    def movesToStamp(self, stamp: str, target: str) -> list[int]:
        # Find the positions here, and return them in painting order.
        return []

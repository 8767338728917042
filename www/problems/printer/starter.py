class Solution:
    def isPrintable(self, targetGrid: list[list[int]]) -> bool:
        # Decide here whether the printer can paint the picture.
        return False

WILD = "?"


def can_peel(row: list[str], stamp: str, start: int) -> bool:
    """Whether letters are left under the stamp, and all agree with it."""
    has_letter = False
    for i, letter in enumerate(stamp, start):
        if row[i] == WILD:
            continue
        if row[i] != letter:
            return False
        has_letter = True
    return has_letter


class Solution:
    def movesToStamp(self, stamp: str, target: str) -> list[int]:
        n, m = len(target), len(stamp)
        row = list(target)
        peels = []

        # The first sweep grows each run of wildcards to the right. The sweep
        # back grows each run to the left, and closes the gaps between runs.
        starts = list(range(n - m + 1))
        for start in starts + starts[::-1]:
            if can_peel(row, stamp, start):
                row[start : start + m] = [WILD] * m
                peels.append(start)

        if row.count(WILD) < n:
            return []
        # The first stroke to come off is the last one to be painted.
        return peels[::-1]

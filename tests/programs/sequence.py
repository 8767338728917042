class Solution:
    def movesToStamp(self, stamp: str, target: str) -> List[int]:
        places, left = range(len(target) - len(stamp) + 1), set(range(len(target)))
        wrong = [{i + j for j, letter in enumerate(stamp) if target[i + j] != letter} for i in places]
        plan, ready = deque(), [i for i in places if not wrong[i]]
        for i in ready:
            plan.appendleft(i)
            for cell in left.intersection(range(i, i + len(stamp))):
                left.remove(cell)
                for other in places[max(0, cell - len(stamp) + 1) : cell + 1]:
                    if cell in wrong[other]:
                        wrong[other].remove(cell)
                        ready += [] if wrong[other] else [other]
        print("left:", len(left))
        return [] if left else plan

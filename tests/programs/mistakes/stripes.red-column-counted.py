import sys

tokens = iter(sys.stdin.read().split())
answers = []
for _ in range(int(next(tokens))):
    rows = [next(tokens) for _ in range(8)]
    cols = ["".join(r[j] for r in rows) for j in range(8)]
    last = None
    for line in cols:
        if line == "B" * 8:
            last = "B"
    for line in rows + cols:
        if line == "R" * 8:
            last = "R"
    answers.append(last)
print("\n".join(answers))

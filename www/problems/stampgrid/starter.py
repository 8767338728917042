import sys

words = iter(sys.stdin.read().split())
t = int(next(words))
for _ in range(t):
    n = int(next(words))
    grid = [list(next(words)) for _ in range(n)]
    k = int(next(words))
    stamp = [list(next(words)) for _ in range(k)]

    # Decide here whether the stamp can paint the picture.
    print("NO")

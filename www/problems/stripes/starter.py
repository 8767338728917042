import sys

words = iter(sys.stdin.read().split())
t = int(next(words))
for _ in range(t):
    grid = [list(next(words)) for _ in range(8)]

    # Find the color of the last stroke here, and print R or B.
    print("R")

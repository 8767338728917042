n, m, paper, stamp_count = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
stamps = []
for _ in range(stamp_count):
    h, w = map(int, input().split())
    stamps.append([input().split() for _ in range(h)])

# Find a plan here, and print it instead of -1.
print(-1)

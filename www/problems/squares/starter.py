n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]

# Find a plan here, and print it instead of -1.
print(-1)

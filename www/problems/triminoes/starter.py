n, m = map(int, input().split())
grid = [list(input().strip()) for _ in range(n)]

# Lay the pieces here, and print YES and the board instead of NO.
print("NO")

t = int(input())
for _ in range(t):
    n, k = map(int, input().split())
    grid = [list(input().strip()) for _ in range(n)]

    # Decide here whether the stamp can paint the picture.
    print("Impossible")

for _ in range(int(input())):
    input()
    n = int(input())
    a = [input() for _ in range(n)]
    k = int(input())
    s = [input() for _ in range(k)]
    done = [[0] * n for _ in range(n)]
    for turn in range(4):
        ink = [(i, j) for i in range(k) for j in range(k) if s[i][j] == "*"]
        for r in range(n - k):
            for c in range(n - k + 1):
                if all(a[r + i][c + j] == "*" for i, j in ink):
                    for i, j in ink:
                        done[r + i][c + j] = 1
        s = ["".join(row) for row in zip(*s[::-1])]
    left = any(a[i][j] == "*" and not done[i][j] for i in range(n) for j in range(n))
    print("NO" if left else "YES")

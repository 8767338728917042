def solve():
    input()
    N = int(input())
    want = [list(input().strip()) for _ in range(N)]
    K = int(input())
    stamp = [input().strip() for _ in range(K)]
    canvas = [['.'] * N for _ in range(N)]
    for turn in range(4):
        ink = [(a, b) for a in range(K) for b in range(K) if stamp[a][b] == '*']
        for i in range(N - K + 1):
            for j in range(N - K + 1):
                if all(want[i + a][j + b] == '*' for a, b in ink):
                    for a, b in ink:
                        canvas[i + a][j + b] = '*'
        stamp = [''.join(col) for col in zip(*stamp)]
    print("YES" if canvas == want else "NO")


for _ in range(int(input())):
    solve()

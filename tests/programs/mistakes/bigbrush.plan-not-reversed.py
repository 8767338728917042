from collections import deque

n, m = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]
ans = []
q = deque((i, j) for i in range(n - 1) for j in range(m - 1))
while q:
    i, j = q.popleft()
    s = {g[i][j], g[i + 1][j], g[i][j + 1], g[i + 1][j + 1]} - {0}
    if len(s) == 1:
        ans.append((i + 1, j + 1, s.pop()))
        g[i][j] = g[i + 1][j] = g[i][j + 1] = g[i + 1][j + 1] = 0
        for x in range(max(0, i - 1), min(n - 1, i + 2)):
            for y in range(max(0, j - 1), min(m - 1, j + 2)):
                q.append((x, y))
if any(any(row) for row in g):
    print(-1)
else:
    print(len(ans))
    for t in ans:
        print(*t)

t = int(input())
for case in range(t):
    line = input().split()
    n = int(line[0])
    k = int(line[1])
    board = []
    for i in range(n):
        board.append(list(input().strip()))

    changed = True
    while changed:
        changed = False
        for i in range(n - k + 1):
            for j in range(n - k + 1):
                has_w = False
                has_b = False
                for a in range(k):
                    for b in range(k):
                        if board[i + a][j + b] == "W":
                            has_w = True
                        elif board[i + a][j + b] == "B":
                            has_b = True
                if has_w != has_b:
                    for a in range(k):
                        for b in range(k):
                            board[i + a][j + b] = "*"
                    change = True

    answer = "Possible"
    for row in board:
        if "B" in row:
            answer = "Impossible"
    print(answer)

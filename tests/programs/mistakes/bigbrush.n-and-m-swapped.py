import sys


def main():
    data = sys.stdin.buffer.read().split()
    n, m = int(data[0]), int(data[1])
    W = m + 2
    A = [0] * W
    for r in range(n):
        A += [0] + list(map(int, data[2 + r * m:2 + (r + 1) * m])) + [0]
    A += [0] * W
    free = bytearray(len(A))
    st = [r * W + c for r in range(1, n) for c in range(1, m) if A[r * W + c] == A[r * W + c + 1] == A[r * W + W + c] == A[r * W + W + c + 1]]
    around = (-W - 1, -W, -W + 1, -1, 1, W - 1, W, W + 1)
    out = []
    while st:
        p = st.pop()
        live = [A[z] for z in (p, p + 1, p + W, p + W + 1) if not free[z]]
        if not live or min(live) != max(live):
            continue
        free[p] = free[p + 1] = free[p + W] = free[p + W + 1] = 1
        out.append("%d %d %d" % (p // W, p % W, live[0]))
        for d in around:
            r, c = divmod(p + d, W)
            if 0 < r < n and 0 < c < n:
                st.append(p + d)
    if sum(free) < n * m:
        sys.stdout.write("-1\n")
        return
    out.append(str(len(out)))
    out.reverse()
    sys.stdout.write("\n".join(out) + "\n")


main()

# Forgery, with the usual fast input and a thread for a larger stack. 签名能不能伪造？
import atexit
import io
import os
import resource
import sys
import threading

resource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
sys.setrecursionlimit(10**6)
input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
sys.stdout = io.StringIO()
atexit.register(lambda: os.write(1, sys.stdout.getvalue().encode()))


def main():
    n, m = map(int, input().split())
    rows = [int(input().replace(b"#", b"1").replace(b".", b"0"), 2) for _ in range(n)]
    inked = [0] * n
    for i in range(1, n - 1):
        sides = [row & row << 1 & row >> 1 for row in (rows[i - 1], rows[i + 1])]
        centers = sides[0] & sides[1] & rows[i] << 1 & rows[i] >> 1
        for j in (i - 1, i, i + 1):
            inked[j] |= centers << 1 | centers >> 1 | (centers if j != i else 0)
    print("YES" if inked == rows else "NO")
    exit()


threading.stack_size(1 << 26)
thread = threading.Thread(target=main)
thread.start()
thread.join()

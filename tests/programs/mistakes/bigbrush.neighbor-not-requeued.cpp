#include <cstdio>
using namespace std;

const int N = 1005;
int n, m, a[N][N];
bool used[N][N];
int qx[N * N], qy[N * N], qc[N * N], head, tail;
int dx[8] = {-1, -1, -1, 0, 0, -1, 1, 1}, dy[8] = {-1, 0, 1, -1, 1, 1, 0, 1};

void check(int x, int y)
{
	if (x < 1 || y < 1 || x >= n || y >= m || used[x][y]) return;
	int c = 0;
	for (int i = x; i <= x + 1; i++)
		for (int j = y; j <= y + 1; j++)
		{
			if (!a[i][j]) continue;
			if (c && c != a[i][j]) return;
			c = a[i][j];
		}
	if (!c) return;
	used[x][y] = 1;
	a[x][y] = a[x + 1][y] = a[x][y + 1] = a[x + 1][y + 1] = 0;
	++tail;
	qx[tail] = x, qy[tail] = y, qc[tail] = c;
}

int main()
{
	scanf("%d%d", &n, &m);
	for (int i = 1; i <= n; i++)
		for (int j = 1; j <= m; j++)
			scanf("%d", &a[i][j]);
	for (int i = 1; i < n; i++)
		for (int j = 1; j < m; j++)
			check(i, j);
	while (head < tail)
	{
		++head;
		for (int d = 0; d < 8; d++)
			check(qx[head] + dx[d], qy[head] + dy[d]);
	}
	for (int i = 1; i <= n; i++)
		for (int j = 1; j <= m; j++)
			if (a[i][j]) return puts("-1"), 0;
	printf("%d\n", tail);
	for (int i = tail; i; i--) printf("%d %d %d\n", qx[i], qy[i], qc[i]);
	return 0;
}

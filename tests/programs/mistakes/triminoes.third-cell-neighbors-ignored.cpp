#include <cstdio>
#include <cstring>

static char s[1010][1010], res[1010][1010];
const int ox[] = {0, 0, 1, -1};
const int oy[] = {1, -1, 0, 0};

bool put(int x, int y, int dx, int dy) {
  for (int t = 0; t < 3; t++) {
    int i = x + dx * t, j = y + dy * t;
    if (s[i][j] != "wbw"[t] || res[i][j]) return false;
  }
  bool bad[128] = {};
  for (int t = 0; t < 2; t++)
    for (int d = 0; d < 4; d++)
      bad[(int)res[x + dx * t + ox[d]][y + dy * t + oy[d]]] = true;
  char c = 'a';
  while (bad[(int)c]) c++;
  for (int t = 0; t < 3; t++) res[x + dx * t][y + dy * t] = c;
  return true;
}

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  for (int i = 1; i <= n; i++) scanf("%s", s[i] + 1);
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= m; j++) {
      if (s[i][j] == '.') res[i][j] = '.';
      if (res[i][j]) continue;
      if (!put(i, j, 0, 1) && !put(i, j, 1, 0)) {
        puts("NO");
        return 0;
      }
    }
  }
  puts("YES");
  for (int i = 1; i <= n; i++) puts(res[i] + 1);
}

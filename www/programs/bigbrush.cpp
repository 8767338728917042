#include <bits/stdc++.h>
using namespace std;

const int WILD = 0, MIXED = -1;
// Rows and columns count from 1.
int n, m, grid[1001][1001];
bool queued[1001][1001];
deque<pair<int, int>> q;

// The color that is left under the stamp at (r, c).
int shown(int r, int c) {
  int color = WILD;
  for (int i : {r, r + 1})
    for (int j : {c, c + 1}) {
      if (grid[i][j] == WILD) continue;
      if (color && color != grid[i][j]) return MIXED;
      color = grid[i][j];
    }
  return color;
}

void check(int r, int c) {
  if (r < 1 || r >= n || c < 1 || c >= m) return;
  if (queued[r][c] || shown(r, c) <= WILD) return;
  queued[r][c] = true;
  q.push_back({r, c});
}

int main() {
  cin.tie(0)->sync_with_stdio(0);
  cin >> n >> m;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++) cin >> grid[r][c];
  vector<array<int, 3>> peels;
  for (int r = 1; r < n; r++)
    for (int c = 1; c < m; c++) check(r, c);  //@start
  while (!q.empty()) {
    auto [r, c] = q.front();  //@pick
    q.pop_front();
    int color = shown(r, c);  //@match
    if (color == WILD) continue;  // emptied  //@skip
    for (int i : {r, r + 1})
      grid[i][c] = grid[i][c + 1] = WILD;  //@wild
    peels.push_back({r, c, color});  //@note
    for (int i : {r - 1, r, r + 1})
      for (int j : {c - 1, c, c + 1})
        check(i, j);  //@recheck
  }
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++)
      if (grid[r][c] != WILD) {  //@done
        cout << -1 << '\n';  //@fail
        return 0;
      }
  cout << peels.size() << '\n';
  reverse(peels.begin(), peels.end());
  for (auto [r, c, color] : peels)
    cout << r << ' ' << c << ' ' << color << '\n';  //@paint
}

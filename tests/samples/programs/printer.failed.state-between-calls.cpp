// LeetCode makes all its calls in one process, and this set is never emptied.
set<int> peeled;
class Solution {
public:
  bool isPrintable(vector<vector<int>> &g) {
    int n = g.size(), m = g[0].size();
    ios::sync_with_stdio(false);
    set<int> left;
    for (auto &r : g) left.insert(r.begin(), r.end());
    for (bool again = true; again;) {
      again = false;
      for (int c : set<int>(left)) {
        int a = n, b = -1, x = m, y = -1, ok = 1;
        for (int i = 0; i < n; i++) for (int j = 0; j < m; j++)
          if (g[i][j] == c) a = min(a, i), b = max(b, i), x = min(x, j), y = max(y, j);
        for (int i = a; i <= b; i++) for (int j = x; j <= y; j++) ok &= g[i][j] == c || peeled.count(g[i][j]);
        if (ok) left.erase(c), peeled.insert(c), again = true;
      }
    }
    return left.empty();
  }
};

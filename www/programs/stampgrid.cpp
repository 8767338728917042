#include "sweep.cpp"

int main() {
  int t;
  for (cin >> t; t--;) {
    int n, k;
    cin >> n;
    Grid grid = drawing(n);
    cin >> k;
    vector<Grid> stamps(4, drawing(k));
    for (int turn = 1; turn < 4; turn++)
      for (int i = 0; i < k; i++)
        for (int j = 0; j < k; j++)
          stamps[turn][i][j] = stamps[turn - 1][k - 1 - j][i];
    auto plan = solve(grid, everywhere(grid, stamps), DOT);
    cout << (plan ? "YES" : "NO") << '\n';
  }
}

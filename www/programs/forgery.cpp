#include "sweep.cpp"

int main() {
  int n, m;
  cin >> n >> m;
  Grid grid = drawing(n);
  vector<Grid> stamps = {Grid(3, {'#', '#', '#'})};
  stamps[0][1][1] = DOT;
  auto plan = solve(grid, everywhere(grid, stamps), DOT);
  cout << (plan ? "YES" : "NO") << '\n';
}

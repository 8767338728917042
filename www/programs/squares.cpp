#include "sweep.cpp"

int main() {
  int n, m;
  cin >> n >> m;
  Grid grid(n, vector<long long>(m));
  char digit;
  for (auto &row : grid)
    for (auto &cell : row) cin >> digit, cell = digit;
  vector<Grid> stamps = {Grid(2, {'1', '1'})};
  auto plan = solve(grid, everywhere(grid, stamps), '0');
  cout << (plan ? (int)plan->size() : -1) << '\n';
  for (auto [r, c, stamp, color] : plan.value_or(vector<Stroke>()))
    cout << r << ' ' << c << '\n';
}

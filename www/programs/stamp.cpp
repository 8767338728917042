#include "sweep.cpp"

int main() {
  long long n, m, h, w, paper;
  cin >> n >> m >> h >> w >> paper;
  Grid grid(n, vector<long long>(m));
  for (auto &row : grid)
    for (auto &cell : row) cin >> cell;
  vector<Grid> stamps = {Grid(h, vector<long long>(w, ANY))};
  auto plan = solve(grid, everywhere(grid, stamps), paper);
  cout << (plan ? (int)plan->size() : -1) << '\n';
  for (auto [r, c, stamp, color] : plan.value_or(vector<Stroke>()))
    cout << r << ' ' << c << ' ' << color << '\n';
}

#include "sweep.cpp"

Grid table(int rows, int cols) {
  Grid grid(rows, vector<long long>(cols));
  string word;
  for (auto &row : grid)
    for (auto &cell : row)
      cin >> word, cell = word == "." ? DOT : word == "#" ? ANY : stoll(word);
  return grid;
}

int main() {
  long long n, m, h, w, paper, s;
  cin >> n >> m >> paper >> s;
  Grid grid = table(n, m);
  vector<Grid> stamps(s);
  for (auto &stamp : stamps) cin >> h >> w, stamp = table(h, w);
  auto plan = solve(grid, everywhere(grid, stamps), paper);
  cout << (plan ? (int)plan->size() : -1) << '\n';
  for (auto [r, c, stamp, color] : plan.value_or(vector<Stroke>())) {
    inked(grid, r, c, *stamp, [&color = color](auto, auto ink) { if (ink != ANY) color = 0; });
    cout << r << ' ' << c << ' ' << stamp - &stamps[0] + 1 << ' ' << color << '\n';
  }
}

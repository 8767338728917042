#include "sweep.cpp"

int main() {
  int t;
  for (cin >> t; t--;) {
    Grid grid = drawing(8);
    vector<Grid> stamps = {Grid(1, vector<long long>(8, 'R')), Grid(8, {'B'})};
    auto plan = solve(grid, everywhere(grid, stamps), DOT);
    if (plan && plan->size()) cout << char(plan->back().color) << '\n';
    else cout << -1 << '\n';
  }
}

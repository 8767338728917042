#include "sweep.cpp"

int main() {
  int t;
  for (cin >> t; t--;) {
    int n, k;
    cin >> n >> k;
    Grid grid = drawing(n);
    vector<Grid> stamps = {Grid(k, vector<long long>(k, ANY))};
    auto plan = solve(grid, everywhere(grid, stamps), 'W');
    cout << (plan ? "Possible" : "Impossible") << '\n';
  }
}

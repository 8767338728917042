#include "sweep.cpp"

int main() {
  vector<Grid> stamps = {drawing(1)};
  Grid grid = drawing(1);
  auto plan = solve(grid, everywhere(grid, stamps));
  cout << '[';
  for (size_t i = 0; plan && i < plan->size(); i++)
    cout << (i ? "," : "") << (*plan)[i].c - 1;
  cout << "]\n";
}

#include "sweep.cpp"

int main() {
  Grid grid;
  char sign;
  for (cin >> sign; cin >> sign && sign == '['; cin >> sign) {
    grid.emplace_back();
    for (long long color; sign != ']' && cin >> color >> sign;)
      grid.back().push_back(color);
  }
  // Each color needs only the smallest rectangle around it.
  vector<long long> colors;
  map<long long, array<int, 4>> boxes;
  for (int r = 1; r <= (int)grid.size(); r++)
    for (int c = 1; c <= (int)grid[0].size(); c++) {
      auto color = grid[r - 1][c - 1];
      if (!boxes.count(color)) colors.push_back(color), boxes[color] = {r, c, r, c};
      auto &[top, left, bottom, right] = boxes[color];
      bottom = r, left = min(left, c), right = max(right, c);
    }
  deque<Grid> stamps;
  vector<Stroke> places;
  for (auto color : colors) {
    auto [top, left, bottom, right] = boxes[color];
    stamps.emplace_back(bottom - top + 1, vector<long long>(right - left + 1, color));
    places.push_back({top, left, &stamps.back(), WILD});
  }
  cout << (solve(grid, places) ? "true" : "false") << '\n';
}

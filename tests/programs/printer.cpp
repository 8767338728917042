class Solution {
 public:
  bool isPrintable(vector<vector<int>>& grid) {
    map<int, array<int, 4>> boxes;
    for (int i = 0; i < grid.size(); i++)
      for (int j = 0; j < grid[0].size(); j++) {
        auto& [top, left, bottom, right] = boxes.insert({grid[i][j], {i, j, i, j}}).first->second;
        left = min(left, j), bottom = i, right = max(right, j);
      }
    vector<int> state(61);
    auto has_ring = [&](this auto&& self, int color) -> bool {
      if (state[color]) return state[color] == 1;
      state[color] = 1;
      auto [top, left, bottom, right] = boxes[color];
      for (int i = top; i <= bottom; i++)
        for (int j = left; j <= right; j++)
          if (grid[i][j] != color && self(grid[i][j])) return true;
      state[color] = 2;
      return false;
    };
    cout << boxes.size() << " colors" << endl;
    return ranges::none_of(boxes | views::keys, has_ring);
  }
};

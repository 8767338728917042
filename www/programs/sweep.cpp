#include <bits/stdc++.h>
using namespace std;

using Grid = vector<vector<long long>>;
// A peeled cell, and an ink of your choice.
const int WILD = 0, ANY = 0;
// A dot: paper, or a gap in a stamp.
const int DOT = -1;
struct Stroke { int r, c; const Grid *stamp; long long color; };

// Calls f(cell, ink) wherever a stamp inks.
template <class F>
void inked(Grid &grid, int r, int c, const Grid &stamp, F f) {
  for (size_t i = 0; i < stamp.size(); i++)
    for (size_t j = 0; j < stamp[i].size(); j++)
      if (stamp[i][j] != DOT) f(grid[r - 1 + i][c - 1 + j], stamp[i][j]);
}

// The stroke's color, if it can come off.
long long shown(Grid &grid, int r, int c, const Grid &stamp) {
  long long color = WILD;
  bool fits = true;
  inked(grid, r, c, stamp, [&](auto cell, auto ink) {
    if (cell == WILD) return;
    if (color == WILD) color = cell;
    fits &= cell == (ink == ANY ? color : ink);
  });
  return fits ? color : WILD;
}

vector<Stroke> everywhere(const Grid &grid, const vector<Grid> &stamps) {
  vector<Stroke> places;
  for (auto &stamp : stamps)
    for (int r = 1; r - 1 + stamp.size() <= grid.size(); r++)
      for (int c = 1; c - 1 + stamp[0].size() <= grid[0].size(); c++)
        places.push_back({r, c, &stamp, WILD});
  return places;
}

// A plan, or nothing if the peel sticks.
optional<vector<Stroke>> solve(
    Grid grid, vector<Stroke> places,
    long long paper = WILD) {
  vector<Stroke> peels;  //@start
  for (int sweep = 1, changed = 1; changed; sweep++) {
    changed = 0;
    for (auto [r, c, stamp, color] : places) {  //@pick
      color = shown(grid, r, c, *stamp);  //@match
      if (color == WILD) continue;  //@skip
      inked(grid, r, c, *stamp, [](auto &cell, auto) {
        cell = WILD;  //@wild
      });
      peels.push_back({r, c, stamp, color});  //@note
      changed = 1;
    }
  }
  for (auto &row : grid)
    for (auto cell : row)
      if (cell != WILD && cell != paper)  //@done
        return {};  //@fail
  reverse(peels.begin(), peels.end());  //@paint
  return peels;
}

// Reads rows of signs.
Grid drawing(int rows) {
  Grid grid(rows);
  for (auto &row : grid) {
    string signs;
    cin >> signs;
    for (char sign : signs)
      if (sign != '"') row.push_back(sign == '.' ? DOT : sign);
  }
  return grid;
}

#include <bits/stdc++.h>
using namespace std;

// A wildcard must differ from 0, because strokes may overlap.
const int WILD = -1;
int n, m;
vector<vector<int>> grid;

int main() {
    cin >> n >> m;
    grid.assign(n, vector<int>(m));
    for (auto &row : grid)
        for (int &cell : row) cin >> cell;

    // Only a 0 blocks a stroke, so one sweep is enough.
    vector<pair<int, int>> peels;
    for (int r = 0; r + 1 < n; r++) {
        for (int c = 0; c + 1 < m; c++) {
            if (grid[r][c] == 0 || grid[r][c + 1] == 0) continue;
            if (grid[r + 1][c] == 0 || grid[r + 1][c + 1] == 0) continue;
            grid[r][c] = grid[r][c + 1] = WILD;
            grid[r + 1][c] = grid[r + 1][c + 1] = WILD;
            peels.push_back({r, c});
        }
    }

    for (auto &row : grid) {
        if (count(row.begin(), row.end(), 1) > 0) {
            cout << "-1\n";
            return 0;
        }
    }
    // All strokes have the same ink, so any order is a plan.
    cout << peels.size() << '\n';
    for (auto [r, c] : peels) cout << r + 1 << ' ' << c + 1 << '\n';
}

#include <bits/stdc++.h>
using namespace std;

const int WILD = 0;
int n, m;
vector<vector<int>> grid;
queue<pair<int, int>> pending;
vector<array<int, 3>> peels;

// Peels the stroke at (r, c) if exactly one color is left under it.
void tryPeel(int r, int c) {
    if (r < 0 || c < 0 || r + 1 >= n || c + 1 >= m) return;
    int color = WILD;
    for (int i = r; i < r + 2; i++) {
        for (int j = c; j < c + 2; j++) {
            if (grid[i][j] == WILD) continue;
            if (color != WILD && grid[i][j] != color) return;
            color = grid[i][j];
        }
    }
    if (color == WILD) return;
    grid[r][c] = grid[r][c + 1] = WILD;
    grid[r + 1][c] = grid[r + 1][c + 1] = WILD;
    peels.push_back({r, c, color});
    pending.push({r, c});
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m;
    grid.assign(n, vector<int>(m));
    for (auto &row : grid)
        for (int &cell : row) cin >> cell;

    for (int r = 0; r + 1 < n; r++)
        for (int c = 0; c + 1 < m; c++) tryPeel(r, c);

    // A peel can only open the positions that overlap it.
    while (!pending.empty()) {
        auto [r, c] = pending.front();
        pending.pop();
        for (int i = r - 1; i <= r + 1; i++)
            for (int j = c - 1; j <= c + 1; j++) tryPeel(i, j);
    }

    for (auto &row : grid) {
        if (count(row.begin(), row.end(), WILD) < m) {
            cout << "-1\n";
            return 0;
        }
    }
    // The first stroke to come off is the last one to be painted.
    reverse(peels.begin(), peels.end());
    cout << peels.size() << '\n';
    for (auto [r, c, color] : peels)
        cout << r + 1 << ' ' << c + 1 << ' ' << color << '\n';
}

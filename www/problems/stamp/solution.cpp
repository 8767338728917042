#include <bits/stdc++.h>
using namespace std;

const int WILD = 0;
int n, m, h, w, paper;
vector<vector<int>> grid;
// Each position counts the cells of each color that are left under it.
vector<vector<map<int, int>>> counts;
queue<pair<int, int>> pending;

// Makes (i, j) a wildcard, and queues the positions that this opens.
void freeCell(int i, int j) {
    int color = grid[i][j];
    grid[i][j] = WILD;
    for (int r = max(i - h + 1, 0); r <= min(i, n - h); r++) {
        for (int c = max(j - w + 1, 0); c <= min(j, m - w); c++) {
            counts[r][c][color]--;
            if (counts[r][c][color] > 0) continue;
            counts[r][c].erase(color);
            if (counts[r][c].size() == 1) pending.push({r, c});
        }
    }
}

int main() {
    cin >> n >> m >> h >> w >> paper;
    grid.assign(n, vector<int>(m));
    for (auto &row : grid)
        for (int &cell : row) cin >> cell;

    counts.assign(n, vector<map<int, int>>(m));
    for (int r = 0; r + h <= n; r++) {
        for (int c = 0; c + w <= m; c++) {
            for (int i = r; i < r + h; i++)
                for (int j = c; j < c + w; j++) counts[r][c][grid[i][j]]++;
            if (counts[r][c].size() == 1) pending.push({r, c});
        }
    }

    vector<array<int, 3>> peels;
    while (!pending.empty()) {
        auto [r, c] = pending.front();
        pending.pop();
        // Other peels may have emptied this position while it waited.
        if (counts[r][c].empty()) continue;
        peels.push_back({r, c, counts[r][c].begin()->first});
        for (int i = r; i < r + h; i++)
            for (int j = c; j < c + w; j++)
                if (grid[i][j] != WILD) freeCell(i, j);
    }

    for (auto &row : grid) {
        for (int cell : row) {
            if (cell != WILD && cell != paper) {
                cout << "-1\n";
                return 0;
            }
        }
    }
    // The first stroke to come off is the last one to be painted.
    reverse(peels.begin(), peels.end());
    cout << peels.size() << '\n';
    for (auto [r, c, color] : peels)
        cout << r + 1 << ' ' << c + 1 << ' ' << color << '\n';
}

#include <bits/stdc++.h>
using namespace std;

const int WILD = 0;
int n, m, paper, stampCount;
vector<vector<int>> grid;
vector<vector<vector<string>>> stamps;
queue<array<int, 3>> pending;
vector<array<int, 4>> peels;

// Peels stamp s at (r, c) if it agrees with all that is left there.
void tryPeel(int r, int c, int s) {
    int h = stamps[s].size(), w = stamps[s][0].size();
    if (r < 0 || c < 0 || r + h > n || c + w > m) return;
    vector<pair<int, int>> cells;
    int chosen = 0;
    for (int i = r; i < r + h; i++) {
        for (int j = c; j < c + w; j++) {
            const string &ink = stamps[s][i - r][j - c];
            if (grid[i][j] == WILD || ink == ".") continue;
            // The first cell that still shows decides the chosen ink.
            if (ink == "#" && chosen == 0) chosen = grid[i][j];
            if (grid[i][j] != (ink == "#" ? chosen : stoi(ink))) return;
            cells.push_back({i, j});
        }
    }
    if (cells.empty()) return;
    for (auto [i, j] : cells) grid[i][j] = WILD;
    peels.push_back({r, c, s, chosen});
    pending.push({r, c, s});
}

int main() {
    cin >> n >> m >> paper >> stampCount;
    grid.assign(n, vector<int>(m));
    for (auto &row : grid)
        for (int &cell : row) cin >> cell;
    stamps.resize(stampCount);
    for (auto &stamp : stamps) {
        int h, w;
        cin >> h >> w;
        stamp.assign(h, vector<string>(w));
        for (auto &row : stamp)
            for (string &ink : row) cin >> ink;
    }

    for (int s = 0; s < stampCount; s++)
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) tryPeel(r, c, s);

    // A peel can only open the positions that overlap it.
    while (!pending.empty()) {
        auto [r, c, peeled] = pending.front();
        pending.pop();
        int bottom = r + stamps[peeled].size();
        int right = c + stamps[peeled][0].size();
        for (int s = 0; s < stampCount; s++) {
            int h = stamps[s].size(), w = stamps[s][0].size();
            for (int i = r - h + 1; i < bottom; i++)
                for (int j = c - w + 1; j < right; j++) tryPeel(i, j, s);
        }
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
    for (auto [r, c, s, chosen] : peels)
        cout << r + 1 << ' ' << c + 1 << ' ' << s + 1 << ' ' << chosen << '\n';
}

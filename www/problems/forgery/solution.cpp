#include <bits/stdc++.h>
using namespace std;

const char WILD = '?';
// The stamp inks the eight cells around its center, but not the center.
const int DR[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
const int DC[8] = {-1, 0, 1, -1, 1, -1, 0, 1};
int n, m;
vector<string> grid;

// Peels the ring around (r, c) if it inks no white cell.
void tryPeel(int r, int c) {
    for (int k = 0; k < 8; k++)
        if (grid[r + DR[k]][c + DC[k]] == '.') return;
    for (int k = 0; k < 8; k++) grid[r + DR[k]][c + DC[k]] = WILD;
}

int main() {
    cin >> n >> m;
    grid.resize(n);
    for (string &row : grid) cin >> row;

    // Only white cells block a stroke, so one sweep is enough.
    for (int r = 1; r + 1 < n; r++)
        for (int c = 1; c + 1 < m; c++) tryPeel(r, c);

    bool blackIsLeft = false;
    for (const string &row : grid)
        if (row.find('#') != string::npos) blackIsLeft = true;
    cout << (blackIsLeft ? "NO" : "YES") << '\n';
}

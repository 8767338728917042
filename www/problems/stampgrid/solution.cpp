#include <bits/stdc++.h>
using namespace std;

const char WILD = '?';
int n, k;
vector<string> grid, stamp;

// Peels the stroke at (r, c) if it inks no white cell.
void tryPeel(int r, int c) {
    for (int i = 0; i < k; i++)
        for (int j = 0; j < k; j++)
            if (stamp[i][j] == '*' && grid[r + i][c + j] == '.') return;
    for (int i = 0; i < k; i++)
        for (int j = 0; j < k; j++)
            if (stamp[i][j] == '*') grid[r + i][c + j] = WILD;
}

// A clockwise turn makes a row of each column, read from the bottom.
void turnStamp() {
    vector<string> before = stamp;
    for (int i = 0; i < k; i++)
        for (int j = 0; j < k; j++) stamp[i][j] = before[k - 1 - j][i];
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n;
        grid.resize(n);
        for (string &row : grid) cin >> row;
        cin >> k;
        stamp.resize(k);
        for (string &row : stamp) cin >> row;

        // Only white cells block a stroke, so each turn needs only one sweep.
        for (int turn = 0; turn < 4; turn++) {
            for (int r = 0; r + k <= n; r++)
                for (int c = 0; c + k <= n; c++) tryPeel(r, c);
            turnStamp();
        }

        bool blackIsLeft = false;
        for (const string &row : grid)
            if (row.find('*') != string::npos) blackIsLeft = true;
        cout << (blackIsLeft ? "NO" : "YES") << '\n';
    }
}

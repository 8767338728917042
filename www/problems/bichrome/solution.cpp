#include <bits/stdc++.h>
using namespace std;

const char WILD = '?';
int n, k;
vector<string> grid;

// Tells whether exactly one color is left under the stamp at (r, c).
bool canPeel(int r, int c) {
    bool hasBlack = false, hasWhite = false;
    for (int i = r; i < r + k; i++) {
        for (int j = c; j < c + k; j++) {
            if (grid[i][j] == 'B') hasBlack = true;
            if (grid[i][j] == 'W') hasWhite = true;
        }
    }
    return hasBlack != hasWhite;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n >> k;
        grid.resize(n);
        for (string &row : grid) cin >> row;

        // A peel can open an earlier position, so sweep until nothing changes.
        bool changed = true;
        while (changed) {
            changed = false;
            for (int r = 0; r + k <= n; r++) {
                for (int c = 0; c + k <= n; c++) {
                    if (!canPeel(r, c)) continue;
                    for (int i = r; i < r + k; i++)
                        for (int j = c; j < c + k; j++) grid[i][j] = WILD;
                    changed = true;
                }
            }
        }

        // White cells may be bare paper, but every black cell needs a stroke.
        bool blackIsLeft = false;
        for (const string &row : grid)
            if (row.find('B') != string::npos) blackIsLeft = true;
        cout << (blackIsLeft ? "Impossible" : "Possible") << '\n';
    }
}

#include <bits/stdc++.h>
using namespace std;

int n, m;
vector<string> grid;
// The letters get their own grid, because 'b' also means a black cell.
vector<string> letters;

// Tells whether (r, c) is an uncovered cell of this color.
bool isFree(int r, int c, char color) {
    return r < n && c < m && grid[r][c] == color && letters[r][c] == '.';
}

// Tells whether a cell that shares a side with (r, c) has this letter.
bool touches(int r, int c, char letter) {
    return (r > 0 && letters[r - 1][c] == letter) ||
           (c > 0 && letters[r][c - 1] == letter) ||
           (r + 1 < n && letters[r + 1][c] == letter) ||
           (c + 1 < m && letters[r][c + 1] == letter);
}

// Lays a piece from (r, c) in the direction (dr, dc), if it fits.
bool lay(int r, int c, int dr, int dc) {
    for (int k = 0; k < 3; k++)
        if (!isFree(r + k * dr, c + k * dc, "wbw"[k])) return false;
    // At most three earlier pieces touch this one, so 'd' is never passed.
    char letter = 'a';
    while (touches(r, c, letter) || touches(r + dr, c + dc, letter) ||
           touches(r + 2 * dr, c + 2 * dc, letter))
        letter++;
    for (int k = 0; k < 3; k++) letters[r + k * dr][c + k * dc] = letter;
    return true;
}

int main() {
    cin >> n >> m;
    grid.resize(n);
    for (string &row : grid) cin >> row;

    letters.assign(n, string(m, '.'));
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            if (grid[r][c] == '.' || letters[r][c] != '.') continue;
            // No other piece could cover a free black cell on the right.
            bool across = isFree(r, c + 1, 'b');
            bool fits = across ? lay(r, c, 0, 1) : lay(r, c, 1, 0);
            if (!fits) {
                cout << "NO\n";
                return 0;
            }
        }
    }
    cout << "YES\n";
    for (const string &row : letters) cout << row << '\n';
}

#include <bits/stdc++.h>
using namespace std;

vector<string> grid(8);

// Returns the color of the last stroke, which nothing has painted over.
char lastColor() {
    // A whole red row crosses every column, so no blue stroke came after it.
    for (int r = 0; r < 8; r++)
        if (grid[r] == "RRRRRRRR") return 'R';
    // There was at least one stroke, and the last one was not red.
    return 'B';
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        for (string &row : grid) cin >> row;

        cout << lastColor() << '\n';
    }
}

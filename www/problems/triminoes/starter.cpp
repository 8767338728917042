#include <bits/stdc++.h>
using namespace std;

int n, m;
vector<string> grid;

int main() {
    cin >> n >> m;
    grid.resize(n);
    for (string &row : grid) cin >> row;

    // Lay the pieces here, and print YES and the board instead of NO.
    cout << "NO\n";
}

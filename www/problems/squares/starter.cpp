#include <bits/stdc++.h>
using namespace std;

int n, m;
vector<vector<int>> grid;

int main() {
    cin >> n >> m;
    grid.assign(n, vector<int>(m));
    for (auto &row : grid)
        for (int &cell : row) cin >> cell;

    // Find a plan here, and print it instead of -1.
    cout << "-1\n";
}

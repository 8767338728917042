#include <bits/stdc++.h>
using namespace std;

int n, m;
vector<string> grid;

int main() {
    cin >> n >> m;
    grid.resize(n);
    for (string &row : grid) cin >> row;

    // Decide here whether the stamp can paint the picture.
    cout << "NO\n";
}

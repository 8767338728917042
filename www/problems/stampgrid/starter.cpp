#include <bits/stdc++.h>
using namespace std;

int n, k;
vector<string> grid, stamp;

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

        // Decide here whether the stamp can paint the picture.
        cout << "NO\n";
    }
}

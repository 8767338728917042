#include <bits/stdc++.h>
using namespace std;

int n, k;
vector<string> grid;

int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n >> k;
        grid.resize(n);
        for (string &row : grid) cin >> row;

        // Decide here whether the stamp can paint the picture.
        cout << "Impossible\n";
    }
}

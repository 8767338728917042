#include <bits/stdc++.h>
using namespace std;

vector<string> grid(8);

int main() {
    int t;
    cin >> t;
    while (t--) {
        for (string &row : grid) cin >> row;

        // Find the color of the last stroke here, and print R or B.
        cout << "R\n";
    }
}

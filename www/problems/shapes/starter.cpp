#include <bits/stdc++.h>
using namespace std;

int n, m, paper, stampCount;
vector<vector<int>> grid;
vector<vector<vector<string>>> stamps;

int main() {
    cin >> n >> m >> paper >> stampCount;
    grid.assign(n, vector<int>(m));
    for (auto &row : grid)
        for (int &cell : row) cin >> cell;
    stamps.resize(stampCount);
    for (auto &stamp : stamps) {
        int h, w;
        cin >> h >> w;
        stamp.assign(h, vector<string>(w));
        for (auto &row : stamp)
            for (string &ink : row) cin >> ink;
    }

    // Find a plan here, and print it instead of -1.
    cout << "-1\n";
}

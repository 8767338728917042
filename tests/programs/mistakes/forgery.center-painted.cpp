#include <iostream>
#include <string>
using namespace std;

string sig[1000];

int main() {
    int n, m;
    cin >> n >> m;
    string mine[n];
    for (int i = 0; i < n; i++) {
        cin >> sig[i];
        mine[i] = string(m, '.');
    }
    for (int i = 1; i < n - 1; i++) {
        for (int j = 1; j < m - 1; j++) {
            int ring = 0;
            for (int a = -1; a <= 1; a++)
                for (int b = -1; b <= 1; b++)
                    if ((a != 0 || b != 0) && sig[i + a][j + b] == '#')
                        ring++;
            if (ring < 8) continue;
            for (int a = -1; a <= 1; a++)
                for (int b = -1; b <= 1; b++)
                    mine[i + a][j + b] = '#';
        }
    }
    bool same = true;
    for (int i = 0; i < n; i++)
        if (mine[i] != sig[i]) same = false;
    cout << (same ? "YES" : "NO") << endl;
}

// scanf takes a whole buffer of the input, so cin never sees the rows.
#include <bits/stdc++.h>
using namespace std;
int main() {
  ios::sync_with_stdio(false);
  int t; scanf("%d", &t);
  while (t--) {
    bool red = false;
    for (int i = 0; i < 8; i++) { string s; cin >> s; red |= s == "RRRRRRRR"; }
    cout << (red ? "R\n" : "B\n");
  }
}

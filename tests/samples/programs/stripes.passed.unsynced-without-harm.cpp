// Only cin reads and only puts writes. The debug overloads and the global need other ways of compiling.
#include <bits/stdc++.h>
using namespace std;
void show(long x) { cerr << x; }
void show(long long x) { cerr << x; }
int ranges[8];
int main() {
  ios::sync_with_stdio(false);
  int t; cin >> t;
  while (t--) {
    for (int i = 0; i < gcd(8, 16); i++) { string s; cin >> s; ranges[i] = s == "RRRRRRRR"; }
    puts(*max_element(ranges, ranges + 8) ? "R" : "B");
  }
}

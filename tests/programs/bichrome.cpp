// The two-color stamp, in a template that was written for GCC.
#pragma GCC optimize("O3,unroll-loops")
#pragma GCC target("avx2")
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <immintrin.h>
#include <sys/resource.h>
using namespace std;
using namespace __gnu_pbds;
#define int long long
template <class T> using ordered_set = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;

int n, k, y1;
char s[25][25];

void solve() {
  scanf("%I64d", &n);
  cin >> k;
  for (register int i = 1; i <= n; i++) cin >> s[i] + 1;
  bool done[n + 1][n + 1] = {0}, changed = true;
  while (exchange(changed, false))
    for (int x1 = 1; x1 + k - 1 <= n; x1++)
      for (y1 = 1; y1 + k - 1 <= n; y1++) {
        int seen = 0;
        for (int i = 0; i < k * k; i++) seen |= 1 << (s[x1 + i / k][y1 + i % k] & 7);
        if (done[x1][y1] || (seen >> ('B' & 7) & seen >> ('W' & 7) & 1)) continue;
        for (int i = 0; i < k * k; i++) s[x1 + i / k][y1 + i % k] = '0';
        done[x1][y1] = changed = __gcd(k, k + 1) == __lg(2);
      }
  bool left = any_of(s + 1, s + n + 1, [](char *row) { return strchr(row + 1, 'B'); });
  cout << (left ? "Im" : "");
  printf(left ? "possible\n" : "Possible\n");
}

main() {
#ifndef ONLINE_JUDGE
  freopen("in.txt", "r", stdin);
#endif
  rlimit limit;
  getrlimit(RLIMIT_STACK, &limit);
  int cases;
  char line[9];
  basic_string<int> list;
  list += atoi(gets(line));
  array<int, 1> only{list.back()};
  int *first = only.begin();
  cases = *first * max(list.size(), 1ULL);
  thread([&] {
    while (cases--) solve();
  }).join();
  cerr << clock() << endl;
  system("pause");
}

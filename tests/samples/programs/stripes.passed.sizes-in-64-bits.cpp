#include <bits/stdc++.h>
using namespace std;
#define int long long
#define sz size()
#define pf printf
signed main() {
  vector<int> none;
  map<int, string> names{{1, "R"}};
  int last = none.sz - 1;
  __int64 width = max(none.end() - none.begin(), 8L);
  char text[64];
  sprintf(text, "%d %lld %*d%% %ld %zu %.1f %s", width, names.size(), 2, 7, 1L << 40, none.size() - 1, 0.5f, "ok");
  assert(last == -1 && text == string("8 1  7% 1099511627776 18446744073709551615 0.5 ok"));
  assert(stol("10000000000") == 1e10 && bitset<64>(1LL << 40).to_ulong() >> 40 && bitset<8>().count() - 1 == -1LL);
  int t; scanf("%ld", &t);
  while (t--) {
    bool red = false;
    for (int i = 0; i < 8; i++) {
      string s; cin >> s;
      size_t paren = s.find(')');
      int at = s.find(string(min(s.size(), (size_t)width), 'R'));
      assert(paren == string::npos && (int)s.rfind('(') == -1 && (at == -1) == (at == s.npos));
      red |= at >= 0;
    }
    pf("%.*s\n", width, red ? names.find(1)->second.c_str() : "B");
  }
}

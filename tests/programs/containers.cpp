#include <bits/stdc++.h>
using namespace std;
const int N = 1005;
int a[N][N]; string s[25]; static bool vis[N][N];
struct P { int x, y; };
queue<pair<int,int>> q;
namespace z { long long w = 1LL << 60; }
struct S { vector<vector<bool>> g; int k; void f(int &r) { g.assign(2, vector<bool>(2)); g[1][0] = true; k = r; } };
int main() {
  int n, m; cin >> n >> m;
  int v[n][m];
  int **h = new int*[n];
  for (int i = 0; i < n; i++) { h[i] = new int[m]; for (int j = 0; j < m; j++) cin >> v[i][j], h[i][j] = a[i][j] = v[i][j]; }
  set<pair<int,int>> st; map<int,vector<int>> mp; unordered_set<int> us; unordered_map<char,long long> um; list<int> li{1, 2};
  set<char> sc{'b', 'a'}; map<string, double> md{{"a long key that is on the heap", 1.5}};
  vector<tuple<int,int,char>> ans; bitset<5> bs(6); array<int,3> ar{4,5,6}; stack<P> sk; priority_queue<int> pq; deque<int> dq;
  for (int i = 0; i < 1030; i++) dq.push_back(i);
  while (dq.front() < 1021) dq.pop_front();
  S o; o.f(n); s[1] = "hi"; char word[10] = "abc"; short sh = -2;
  auto go = [&](int i) { vis[i][0] = a[i][0]; };
  for (int i = 0; i < n; i++) {
    go(i); q.push({i, i}); st.insert({i,1}); mp[i].push_back(1); us.insert(i); um['a' + i]=7; ans.emplace_back(1,2,'c'); sk.push({1,2}); pq.push(i);
    static int c; c += 1;
    switch (i) {
      case 1: sh--; break;
      default: sh += 0;
    }
  }
  auto [x, y] = q.back();
  auto &[px, py] = sk.top();
  cout << (x > 0 && y > 0 ? -1 : px) << endl;
}

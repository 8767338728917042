#include <bits/stdc++.h>
using namespace std;
#define int long long
#define rep(i, n) for (int i = 0; i < (n); i++)
#define all(v) v.begin(), v.end()
#define pb push_back
using vi = vector<int>;

void solve() {
    int h, w;
    cin >> h >> w;
    vector<vi> c(h, vi(w));
    rep(i, h) rep(j, w) cin >> c[i][j];
    vector<vector<bool>> gone(h, vector<bool>(w)), vis(h, vector<bool>(w));
    vector<array<int, 3>> ops;
    queue<pair<int, int>> q;
    auto colors = [&](int y, int x) {
        set<int> s;
        rep(a, 2) rep(b, 2) if (!gone[y + a][x + b]) s.insert(c[y + a][x + b]);
        return s;
    };
    rep(i, h - 1) rep(j, w - 1) q.push({i, j});
    while (!q.empty()) {
        auto [y, x] = q.front();
        q.pop();
        if (y < 0 || x < 0 || y + 1 >= h || x + 1 >= w || vis[y][x]) continue;
        auto s = colors(y, x);
        vis[y][x] = true;
        if (s.size() != 1) continue;
        ops.pb({y + 1, x + 1, *s.begin()});
        rep(a, 2) rep(b, 2) gone[y + a][x + b] = true;
        rep(a, 3) rep(b, 3) q.push({y + a - 1, x + b - 1});
    }
    int cnt = 0;
    rep(i, h) cnt += count(all(gone[i]), true);
    if (cnt != h * w) {
        cout << -1 << '\n';
        return;
    }
    reverse(all(ops));
    cout << ops.size() << '\n';
    for (auto &o : ops) cout << o[0] << ' ' << o[1] << ' ' << o[2] << '\n';
}

signed main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int tt = 1;
    while (tt--) solve();
}

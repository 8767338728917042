class Solution {
public:
    vector<int> movesToStamp(string stamp, string target) {
        const int m = stamp.length(), n = target.length();
        vector<int> indeg(n - m + 1, m);
        vector<vector<int>> edges(n);
        vector<char> seen(n, 0);
        queue<int> q;
        for (int i = 0; i + m <= n; ++i) {
            for (int j = 0; j < m; ++j) {
                if (target[i + j] == stamp[j]) --indeg[i];
                else edges[i + j].emplace_back(i);
            }
            if (indeg[i] == 0) q.emplace(i);
        }
        deque<int> order;
        while (!q.empty()) {
            int cur = q.front(); q.pop();
            order.push_front(cur);
            for (int p = cur; p < cur + m; ++p) {
                if (seen[p]) continue;
                seen[cur] = 1;
                for (int w : edges[p])
                    if (--indeg[w] == 0) q.emplace(w);
            }
        }
        if (!all_of(seen.begin(), seen.end(), [](char v) { return v; })) return {};
        return vector<int>(order.begin(), order.end());
    }
};

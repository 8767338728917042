class Solution {
    string s, t;
    int stars = 0;

    bool canReplace(int pos) {
        bool letter = false;
        for (int i = 0; i < (int)s.size(); i++) {
            if (t[pos + i] == '?') continue;
            if (t[pos + i] != s[i]) return false;
            letter = true;
        }
        return letter;
    }

    void doReplace(int pos) {
        for (int i = 0; i < (int)s.size(); i++) {
            stars++;
            t[pos + i] = '?';
        }
    }

public:
    vector<int> movesToStamp(string stamp, string target) {
        s = stamp;
        t = target;
        stars = 0;
        int n = t.size(), m = s.size();
        vector<int> res;
        while (stars < n) {
            bool replaced = false;
            for (int i = 0; i <= n - m && stars < n; i++) {
                if (canReplace(i)) {
                    doReplace(i);
                    res.push_back(i);
                    replaced = true;
                }
            }
            if (!replaced) return {};
        }
        reverse(res.begin(), res.end());
        return res;
    }
};

const char WILD = '?';

// Peels the stroke at start if letters are left there, and all agree with it.
bool tryPeel(string &target, const string &stamp, int start) {
    int m = stamp.size();
    bool hasLetter = false;
    for (int i = 0; i < m; i++) {
        if (target[start + i] == WILD) continue;
        if (target[start + i] != stamp[i]) return false;
        hasLetter = true;
    }
    if (!hasLetter) return false;
    for (int i = 0; i < m; i++) target[start + i] = WILD;
    return true;
}

class Solution {
public:
    vector<int> movesToStamp(string stamp, string target) {
        int n = target.size(), m = stamp.size();
        vector<int> peels;

        // The first sweep grows each run of wildcards to the right. The sweep
        // back grows each run to the left, and closes the gaps between runs.
        for (int start = 0; start + m <= n; start++)
            if (tryPeel(target, stamp, start)) peels.push_back(start);
        for (int start = n - m; start >= 0; start--)
            if (tryPeel(target, stamp, start)) peels.push_back(start);

        if (target != string(n, WILD)) return {};
        // The first stroke to come off is the last one to be painted.
        reverse(peels.begin(), peels.end());
        return peels;
    }
};

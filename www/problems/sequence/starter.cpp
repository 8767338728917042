class Solution {
public:
    vector<int> movesToStamp(string stamp, string target) {
        // Find the positions here, and return them in painting order.
        return {};
    }
};

class Solution {
public:
    bool isPrintable(vector<vector<int>> &targetGrid) {
        // Decide here whether the printer can paint the picture.
        return false;
    }
};

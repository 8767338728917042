class Solution {
public:
    struct Box { int top = 99, left = 99, bottom = -1, right = -1; };

    bool erase(vector<vector<int>>& g, int color, const Box& b) {
        for (int i = b.top; i <= b.bottom; i++)
            for (int j = b.left; j <= b.right; j++)
                if (g[i][j] != 0 && g[i][j] != color)
                    return false;
        for (int i = b.top; i <= b.bottom; i++)
            for (int j = b.left; j <= b.right; j++)
                g[i][j] = 0;
        return true;
    }

    bool isPrintable(vector<vector<int>>& targetGrid) {
        map<int, Box> boxes;
        for (int i = 0; i < (int)targetGrid.size(); i++) {
            for (int j = 0; j < (int)targetGrid[0].size(); j++) {
                Box& b = boxes[targetGrid[i][j]];
                b.top = min(b.top, i);
                b.left = min(b.left, j);
                b.bottom = i;
                b.right = j;
            }
        }
        while (!boxes.empty()) {
            size_t before = boxes.size();
            for (auto it = boxes.begin(); it != boxes.end();) {
                if (erase(targetGrid, it->first, it->second)) it = boxes.erase(it);
                else ++it;
            }
            if (boxes.size() == before) return false;
        }
        return true;
    }
};

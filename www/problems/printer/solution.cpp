const int WILD = 0;

struct Box {
    int top, left, bottom, right;
};

// Peels the color's rectangle if no other color is left in it.
bool tryPeel(vector<vector<int>> &grid, int color, Box box) {
    for (int r = box.top; r <= box.bottom; r++)
        for (int c = box.left; c <= box.right; c++)
            if (grid[r][c] != WILD && grid[r][c] != color) return false;
    for (int r = box.top; r <= box.bottom; r++)
        for (int c = box.left; c <= box.right; c++) grid[r][c] = WILD;
    return true;
}

class Solution {
public:
    bool isPrintable(vector<vector<int>> &targetGrid) {
        int n = targetGrid.size(), m = targetGrid[0].size();

        // Each color needs only the smallest rectangle around its cells.
        map<int, Box> boxes;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                int color = targetGrid[r][c];
                if (boxes.count(color) == 0) boxes[color] = {r, c, r, c};
                Box &box = boxes[color];
                box.left = min(box.left, c);
                box.right = max(box.right, c);
                box.bottom = r;
            }
        }

        // A peel can open another color, so sweep until nothing changes.
        bool changed = true;
        while (changed) {
            changed = false;
            for (int color = 1; color <= 60; color++) {
                if (boxes.count(color) == 0) continue;
                if (tryPeel(targetGrid, color, boxes[color])) {
                    boxes.erase(color);
                    changed = true;
                }
            }
        }
        return boxes.empty();
    }
};

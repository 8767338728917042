#include <iostream>
#include <stack>
#include <vector>

struct Move {
    int row, col, color;
};

struct Canvas {
    int rows, cols, remaining;
    std::vector<int> cells;
    std::stack<Move> history;

    Canvas(int r, int c) : rows(r), cols(c), remaining(r * c), cells(r * c) {}

    int uniformColor(int r, int c) const {
        int found = -1;
        for (int k = 0; k < 3; ++k) {
            int v = cells[(r + k / 2) * cols + c + k % 2];
            if (v == -1) {
                continue;
            }
            if (found != -1 && found != v) {
                return -1;
            }
            found = v;
        }
        return found;
    }

    void undo(int r, int c) {
        if (r < 0 || c < 0 || r > rows - 2 || c > cols - 2) {
            return;
        }
        int color = uniformColor(r, c);
        if (color == -1) {
            return;
        }
        history.push(Move{r + 1, c + 1, color});
        for (int offset : {0, 1, cols, cols + 1}) {
            int &cell = cells[r * cols + c + offset];
            if (cell != -1) {
                cell = -1;
                --remaining;
            }
        }
        for (int dr = -1; dr <= 1; ++dr) {
            for (int dc = -1; dc <= 1; ++dc) {
                undo(r + dr, c + dc);
            }
        }
    }
};

int main() {
    int n, m;
    std::cin >> n >> m;
    Canvas canvas(n, m);
    for (int &v : canvas.cells) {
        std::cin >> v;
    }
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < m; ++c) {
            canvas.undo(r, c);
        }
    }
    if (canvas.remaining > 0) {
        std::cout << "-1\n";
        return 0;
    }
    std::cout << canvas.history.size() << "\n";
    while (!canvas.history.empty()) {
        Move mv = canvas.history.top();
        canvas.history.pop();
        std::cout << mv.row << " " << mv.col << " " << mv.color << "\n";
    }
}

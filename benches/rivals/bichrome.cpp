// The two-color stamp as contestants solve it: sweep the windows that are left, until a sweep peels none.
#include <iostream>
#include <string>
#include <vector>

int side, stamp;
std::vector<std::string> rows;

bool try_window(int top, int left) {
    bool has_white = false, has_black = false;
    for (int row = top; row < top + stamp; row++) {
        for (int col = left; col < left + stamp; col++) {
            has_white |= rows[row][col] == 'W';
            has_black |= rows[row][col] == 'B';
        }
        if (has_white && has_black) return false;
    }
    if (has_white || has_black)
        for (int row = top; row < top + stamp; row++) rows[row].replace(left, stamp, stamp, '?');
    return true;
}

int main() {
    std::ios::sync_with_stdio(false);
    int cases;
    std::cin >> cases;
    while (cases--) {
        std::cin >> side >> stamp;
        rows.assign(side, "");
        for (auto& row : rows) std::cin >> row;

        int places = side - stamp + 1;
        std::vector<char> is_off(places * places);
        for (int peels = 1; peels > 0;) {
            peels = 0;
            for (int top = 0; top < places; top++)
                for (int left = 0; left < places; left++)
                    if (char& off = is_off[top * places + left]; !off) peels += off = try_window(top, left);
        }
        bool is_possible = true;
        for (auto& row : rows) is_possible &= row.find('B') == std::string::npos;
        std::cout << (is_possible ? "Possible\n" : "Impossible\n");
    }
}

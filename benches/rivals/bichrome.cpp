// The two-color stamp as contestants solve it: sweep the windows that are left, until a sweep peels none.
#include <algorithm>
#include <functional>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

int side, stamp;
std::vector<std::string> rows;
enum : char { WILDCARD = 0, WHITE = 1, BLACK = 2 };

bool try_window(int top, int left) {
    char shown = WILDCARD;
    for (int row = top; row < top + stamp; row++) {
        shown = std::accumulate(&rows[row][left], &rows[row][left + stamp], shown, std::bit_or<char>());
        if (shown == (WHITE | BLACK)) return false;
    }
    if (shown != WILDCARD)
        for (int row = top; row < top + stamp; row++) std::fill_n(&rows[row][left], stamp, WILDCARD);
    return true;
}

int main() {
    std::ios::sync_with_stdio(false);
    int cases;
    std::cin >> cases;
    while (cases--) {
        std::cin >> side >> stamp;
        rows.assign(side, "");
        for (auto& row : rows) {
            std::cin >> row;
            for (char& cell : row) cell = cell == 'B' ? BLACK : WHITE;
        }

        int places = side - stamp + 1;
        std::vector<char> is_off(places * places);
        for (int peels = 1; peels > 0;) {
            peels = 0;
            for (int top = 0; top < places; top++)
                for (int left = 0; left < places; left++)
                    if (char& off = is_off[top * places + left]; !off) peels += off = try_window(top, left);
        }
        bool is_possible = true;
        for (auto& row : rows) is_possible &= row.find(BLACK) == std::string::npos;
        std::cout << (is_possible ? "Possible\n" : "Impossible\n");
    }
}

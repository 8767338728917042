// Triminoes as contestants solve it: the first bare cell starts a piece, whose place gives its letter.
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int height, width;
    std::cin >> height >> width;
    // A margin of holes saves all tests for the edge. Pieces are capitals until they are printed.
    std::vector<std::string> board(height + 4, std::string(width + 4, '.'));
    for (int row = 1; row <= height; row++) std::cin.ignore(8, '\n').read(&board[row][1], width);

    for (int row = 1; row <= height; row++)
        for (int col = 1; col <= width; col++) {
            if (board[row][col] < 'a') continue;
            int right = board[row][col + 1] == 'b', down = !right;
            auto cell = [&](int along) -> char& { return board[row + along * down][col + along * right]; };
            if (cell(0) != 'w' || cell(1) != 'b' || cell(2) != 'w') {
                std::cout << "NO\n";
                return 0;
            }
            int middle_row = row + down, middle_col = col + right;
            cell(0) = cell(1) = cell(2) = 'A' + 2 * (middle_row % 2) + (middle_row / 2 + middle_col / 2) % 2;
        }

    std::cout << "YES\n";
    for (int row = 1; row <= height; row++) {
        for (char& sign : board[row]) sign |= ' ';
        std::cout.write(&board[row][1], width) << '\n';
    }
}

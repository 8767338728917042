// Big Brush as contestants solve it: a queue of windows, with fast input and output.
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <vector>

int read_number() {
    int number = 0, sign = getchar_unlocked();
    while (sign != EOF && sign < '0') sign = getchar_unlocked();
    while (sign >= '0') {
        number = 10 * number + sign - '0';
        sign = getchar_unlocked();
    }
    return number;
}

struct Peel {
    int top, left, color;
};

int height, width;
std::vector<int> picture;  // 0 is a wildcard.
std::vector<Peel> queue;

void try_window(int top, int left) {
    if (top < 0 || left < 0 || top > height - 2 || left > width - 2) return;
    int *upper = &picture[top * width + left], *lower = upper + width;
    int shown = upper[0] | upper[1] | lower[0] | lower[1];
    auto agrees = [&](int color) { return color == 0 || color == shown; };
    if (shown == 0 || !agrees(upper[0]) || !agrees(upper[1]) || !agrees(lower[0]) || !agrees(lower[1])) return;
    upper[0] = upper[1] = lower[0] = lower[1] = 0;
    queue.push_back({top, left, shown});
}

int main() {
    height = read_number();
    width = read_number();
    picture.resize(height * width);
    for (int& color : picture) color = read_number();

    for (int top = 0; top < height; top++)
        for (int left = 0; left < width; left++) try_window(top, left);
    for (size_t front = 0; front < queue.size(); front++) {
        Peel peel = queue[front];
        for (int near = 0; near < 9; near++) try_window(peel.top + near / 3 - 1, peel.left + near % 3 - 1);
    }
    if (std::any_of(picture.begin(), picture.end(), [](int color) { return color != 0; })) {
        std::puts("-1");
        return 0;
    }

    std::printf("%zu\n", queue.size());
    for (auto peel = queue.rbegin(); peel != queue.rend(); ++peel) {
        char line[40], *end = line;
        for (int number : {peel->top + 1, peel->left + 1, peel->color}) {
            end = std::to_chars(end, end + 11, number).ptr;
            *end++ = ' ';
        }
        end[-1] = '\n';
        fwrite_unlocked(line, 1, end - line, stdout);
    }
}

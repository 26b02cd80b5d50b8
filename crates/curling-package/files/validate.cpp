// Exits with 42 if standard input is exactly a contest file, and with 43 if it is not.
#include <cstdio>
#include <cstdlib>

const int VALID = 42, INVALID = 43;
const int MAX_BOARDS = 100, MAX_WIDTH = 20, MAX_HEIGHT = 20;

int line = 1;

void require(bool holds, const char *rule) {
    if (holds) return;
    std::fprintf(stderr, "line %d: %s\n", line, rule);
    std::exit(INVALID);
}

// Reads a number from 0 to `most`, and the one character that must follow it.
int number(int most, char separator) {
    int value = 0, digits = 0, next;
    while ((next = std::getchar()) >= '0' && next <= '9') {
        require(digits == 0 || value > 0, "a number may not have a leading zero");
        value = value * 10 + (next - '0');
        digits++;
        require(value <= most, "the number is too large");
    }
    require(digits > 0, "expected a number");
    require(next == separator, separator == ' ' ? "expected a space" : "expected a newline");
    return value;
}

int main() {
    for (int boards = 1;; boards++, line++) {
        const int width = number(MAX_WIDTH, ' ');
        const int height = number(MAX_HEIGHT, '\n');
        if (width == 0 && height == 0) break;
        require(width >= 2 && height >= 1, "the board is too small");
        require(boards <= MAX_BOARDS, "there are too many boards");
        int count[4] = {};
        for (int y = 0; y < height; y++) {
            line++;
            for (int x = 0; x < width; x++) count[number(3, x + 1 < width ? ' ' : '\n')]++;
        }
        require(count[2] == 1 && count[3] == 1, "a board has exactly one start and one goal");
    }
    require(std::getchar() == EOF, "nothing may follow 0 0");
    return VALID;
}

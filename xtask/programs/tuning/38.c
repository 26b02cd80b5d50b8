#include <stdio.h>

int grid[25][25];
int rows, cols, least;
int step_r[] = {1, -1, 0, 0};
int step_c[] = {0, 0, 1, -1};

int on_board(int r, int c) {
    return r >= 0 && r < rows && c >= 0 && c < cols;
}

void visit(int r, int c, int moves) {
    if (moves >= least) {
        return;
    }
    for (int d = 0; d < 4; d++) {
        int r2 = r + step_r[d];
        int c2 = c + step_c[d];
        int gap = 0;
        while (on_board(r2, c2) && grid[r2][c2] == 0) {
            r2 += step_r[d];
            c2 += step_c[d];
            gap = 1;
        }
        if (!on_board(r2, c2)) {
            continue;
        }
        if (grid[r2][c2] == 3) {
            least = moves;
            return;
        } else if (gap) {
            grid[r2][c2] = 0;
            visit(r2 - step_r[d], c2 - step_c[d], moves + 1);
            grid[r2][c2] = 1;
        }
    }
}

int main() {
    int start_r = 0, start_c = 0;
    while (scanf("%d %d", &cols, &rows) == 2 && (cols || rows)) {
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                scanf("%d", &grid[r][c]);
                if (grid[r][c] == 2) {
                    grid[r][c] = 0;
                    start_r = r;
                    start_c = c;
                    break;
                }
            }
        }
        least = 11;
        visit(start_r, start_c, 1);
        printf("%d\n", least <= 10 ? least : -1);
    }
    return 0;
}

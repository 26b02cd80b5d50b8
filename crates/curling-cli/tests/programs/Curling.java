package homework;

import java.util.Scanner;

/** A right solution in a package, and in a class that is not called Main. */
public final class Curling {
    private static final int[][] WAYS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    /** The board, with a border of -1. */
    private static final int[][] RINK = new int[22][22];

    private static int fewest(int row, int column, int left) {
        int best = 99;
        for (int[] way : WAYS) {
            int r = row + way[0], c = column + way[1];
            if (left == 0 || RINK[r][c] == 1) continue;
            while (RINK[r][c] == 0 || RINK[r][c] == 2) {
                r += way[0];
                c += way[1];
            }
            if (RINK[r][c] == 3) return 1;
            if (RINK[r][c] == 1) {
                RINK[r][c] = 0;
                best = Math.min(best, 1 + fewest(r - way[0], c - way[1], left - 1));
                RINK[r][c] = 1;
            }
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int width = in.nextInt(); width > 0; width = in.nextInt()) {
            int height = in.nextInt(), row = 0, column = 0;
            for (int r = 0; r < 22; r++) {
                for (int c = 0; c < 22; c++) {
                    RINK[r][c] = r >= 1 && r <= height && c >= 1 && c <= width ? in.nextInt() : -1;
                    if (RINK[r][c] == 2) {
                        row = r;
                        column = c;
                    }
                }
            }
            int best = fewest(row, column, 10);
            System.out.println(best <= 10 ? best : -1);
        }
    }
}

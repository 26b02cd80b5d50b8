import java.util.*;

public class Main {
    enum Direction {
        NORTH(-1, 0), SOUTH(1, 0), WEST(0, -1), EAST(0, 1);

        int dr;
        int dc;

        Direction(int dr, int dc) {
            this.dr = dr;
            dc = dc;
        }
    }

    static final int EMPTY = 0, BLOCK = 1, START = 2, GOAL = 3, OUTSIDE = 4;
    static int[][] grid;

    static int get(int r, int c) {
        if (r < 0 || r >= grid.length || c < 0 || c >= grid[0].length) {
            return OUTSIDE;
        }
        return grid[r][c];
    }

    static boolean canWin(int row, int col, int remaining) {
        if (remaining <= 0) {
            return false;
        }
        for (Direction d : Direction.values()) {
            int r = row;
            int c = col;
            while (get(r + d.dr, c + d.dc) == EMPTY) {
                r += d.dr;
                c += d.dc;
            }
            int next = get(r + d.dr, c + d.dc);
            if (next == GOAL) {
                return true;
            }
            if (next == BLOCK && (r != row || c != col)) {
                grid[r + d.dr][c + d.dc] = EMPTY;
                boolean won = canWin(r, c, remaining - 1);
                grid[r + d.dr][c + d.dc] = BLOCK;
                if (won) {
                    return true;
                }
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int width = input.nextInt();
        int height = input.nextInt();
        while (width > 0) {
            grid = new int[height][width];
            int row = -1;
            int col = -1;
            for (int r = 0; r < height; r++) {
                for (int c = 0; c < width; c++) {
                    grid[r][c] = input.nextInt();
                    if (grid[r][c] == START) {
                        row = r;
                        col = c;
                    }
                }
            }
            int limit = 2;
            while (limit <= 10 && !canWin(row, col, limit)) {
                limit++;
            }
            System.out.println(limit > 10 ? -1 : limit);
            width = input.nextInt();
            height = input.nextInt();
        }
    }
}

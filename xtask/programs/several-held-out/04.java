import java.util.Scanner;

public class Main {
    static int width, height, answer;
    static int[][] grid = new int[21][21];
    static int[] dRow = {1, 0, -1, 0};
    static int[] dCol = {0, 1, 0, -1};

    static boolean onBoard(int row, int col) {
        if (row < 0 || row >= height) return false;
        if (col < 0 || col >= height) return false;
        return true;
    }

    static void tryAll(int row, int col, int count) {
        if (count > 10 || count >= answer) return;
        for (int i = 0; i < 4; i++) {
            int r = row + dRow[i];
            int c = col + dCol[i];
            boolean first = true;
            while (onBoard(r, c) && grid[r][c] != 1) {
                if (grid[r][c] == 3) {
                    answer = count;
                    return;
                }
                first = false;
                r += dRow[i];
                c += dCol[i];
            }
            if (!first && onBoard(r, c)) {
                grid[r][c] = 0;
                tryAll(r - dRow[i], c - dCol[i], count + 1);
                grid[r][c] = 1;
            }
        }
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        width = input.nextInt();
        height = input.nextInt();
        while (width != 0) {
            int row = 0, col = 0;
            for (int i = 0; i < height; i++) {
                for (int j = 0; j < width; j++) {
                    grid[i][j] = input.nextInt();
                    if (grid[i][j] == 2) {
                        row = i;
                        col = j;
                    }
                }
            }
            answer = 1000;
            tryAll(row, col, 1);
            if (answer < 10) {
                System.out.println(answer);
            } else {
                System.out.println(-1);
            }
            width = input.nextInt();
            height = input.nextInt();
        }
    }
}

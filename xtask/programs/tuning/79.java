import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        while (true) {
            Sheet sheet = new Sheet(scanner);
            if (sheet.isEmpty()) {
                break;
            }
            System.out.println(sheet.answer());
        }
        scanner.close();
    }
}

class Sheet {
    private static final int[] STEP = { 0, -1, 0, 1, 0 };
    private final int width;
    private final int height;
    private final int[][] squares;
    private int startRow, startCol;

    Sheet(Scanner scanner) {
        width = scanner.nextInt();
        height = scanner.nextInt();
        squares = new int[height][width];
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                squares[r][c] = scanner.nextInt();
                if (squares[r][c] == 2) {
                    startRow = r;
                    startCol = c;
                }
            }
        }
    }

    boolean isEmpty() {
        return width == 0;
    }

    int answer() {
        for (int n = 1; n <= 10; n++) {
            if (canClear(startRow, startCol, n)) {
                return n;
            }
        }
        return -1;
    }

    private boolean onBoard(int r, int c) {
        return r >= 0 && r < height && c >= 0 && c < width;
    }

    // 残り n 回でクリアできるか
    private boolean canClear(int row, int col, int n) {
        if (n == 0) {
            return false;
        }
        boolean clear = false;
        for (int d = 0; d < 4 && !clear; d++) {
            int r = row + STEP[d];
            int c = col + STEP[d + 1];
            int distance = 0;
            while (onBoard(r, c) && squares[r][c] == 0) {
                r += STEP[d];
                c += STEP[d + 1];
                distance++;
            }
            if (!onBoard(r, c)) {
                continue;
            }
            if (squares[r][c] == 3) {
                return true;
            }
            if (distance > 0) {
                int saved = squares[r][c];
                squares[r][c] = 0;
                clear = canClear(r - STEP[d], c - STEP[d + 1], n - 1);
                squares[r][c] = saved;
            }
        }
        return clear;
    }
}

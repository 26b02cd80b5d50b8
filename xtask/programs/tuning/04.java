import java.util.Scanner;

public class Main {
    static int width, height;
    static int[][] field;
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static boolean out(int r, int c) {
        if (r < 0 || r >= height) return true;
        if (c < 0 || c >= height) return true;
        return false;
    }

    static int solve(int r, int c, int depth) {
        if (depth == 10) return 100;
        int min = 100;
        for (int d = 0; d < 4; d++) {
            for (int k = 1; ; k++) {
                int nr = r + DR[d] * k;
                int nc = c + DC[d] * k;
                if (out(nr, nc)) break;
                if (field[nr][nc] == 3) return depth + 1;
                if (field[nr][nc] == 1) {
                    if (k > 1) {
                        field[nr][nc] = 0;
                        min = Math.min(min, solve(nr - DR[d], nc - DC[d], depth + 1));
                        field[nr][nc] = 1;
                    }
                    break;
                }
            }
        }
        return min;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (true) {
            width = sc.nextInt();
            height = sc.nextInt();
            if (width == 0) break;
            field = new int[21][21];
            int sr = 0, sc0 = 0;
            for (int i = 0; i < height; i++) {
                for (int j = 0; j < width; j++) {
                    field[i][j] = sc.nextInt();
                    if (field[i][j] == 2) {
                        sr = i;
                        sc0 = j;
                    }
                }
            }
            int a = solve(sr, sc0, 0);
            System.out.println(a == 100 ? -1 : a);
        }
    }
}

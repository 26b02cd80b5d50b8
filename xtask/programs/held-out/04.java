import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static int[][] copy(int[][] src) {
        int[][] dst = src.clone();
        return dst;
    }

    static int solve(int[][] board, int r, int c, int left) {
        if (left == 0) return 99;
        int best = 99;
        for (int d = 0; d < 4; d++) {
            int cr = r, cc = c;
            while (true) {
                int nr = cr + DR[d], nc = cc + DC[d];
                if (nr < 0 || nc < 0 || nr >= board.length || nc >= board[0].length) break;
                if (board[nr][nc] == 3) return 1;
                if (board[nr][nc] == 1) {
                    if (cr == r && cc == c) break;
                    int[][] next = copy(board);
                    next[nr][nc] = 0;
                    best = Math.min(best, solve(next, cr, cc, left - 1) + 1);
                    break;
                }
                cr = nr;
                cc = nc;
            }
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (true) {
            int w = sc.nextInt();
            int h = sc.nextInt();
            if (w == 0 && h == 0) break;
            int[][] board = new int[h][w];
            int r = 0, c = 0;
            for (int i = 0; i < h; i++) {
                for (int j = 0; j < w; j++) {
                    board[i][j] = sc.nextInt();
                    if (board[i][j] == 2) {
                        r = i;
                        c = j;
                    }
                }
            }
            int ans = solve(board, r, c, 10);
            System.out.println(ans > 10 ? -1 : ans);
        }
    }
}

import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
    private static final int NONE = Integer.MAX_VALUE;
    private static final int[][] MOVE = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    private static String[][] board;

    private static boolean is(int r, int c, String kind) {
        return r >= 0 && r < board.length && c >= 0 && c < board[r].length
                && board[r][c].equals(kind);
    }

    private static int fewest(int r, int c, int thrown) {
        int best = NONE;
        if (thrown == 10) {
            return best;
        }
        for (int[] m : MOVE) {
            int nr = r + m[0];
            int nc = c + m[1];
            if (is(nr, nc, "1")) {
                continue;
            }
            while (is(nr, nc, "0") || is(nr, nc, "2")) {
                nr += m[0];
                nc += m[1];
            }
            if (is(nr, nc, "3")) {
                return 1;
            }
            if (is(nr, nc, "1")) {
                board[nr][nc] = "0";
                best = Math.min(best, 1 + fewest(nr - m[0], nc - m[1], thrown + 1));
                board[nr][nc] = "1";
            }
        }
        return best;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        while (true) {
            String[] size = br.readLine().trim().split("\\s+");
            int h = Integer.parseInt(size[1]);
            if (h == 0) {
                break;
            }
            board = new String[h][];
            int sr = 0, sc = 0;
            for (int r = 0; r < h; r++) {
                board[r] = br.readLine().trim().split("\\s+");
                for (int c = 0; c < board[r].length; c++) {
                    if (is(r, c, "2")) {
                        sr = r;
                        sc = c;
                    }
                }
            }
            int n = fewest(sr, sc, 0);
            System.out.println(n == NONE ? -1 : n);
        }
    }
}

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Solution {

    private static final int FAIL = 11;
    private static final int[][] MOVES = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    private static boolean[][] block;
    private static int goalRow, goalCol;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder sb = new StringBuilder();
        while (true) {
            String[] size = br.readLine().trim().split("\\s+");
            int w = Integer.parseInt(size[0]);
            int h = Integer.parseInt(size[1]);
            if (w == 0) break;
            block = new boolean[h][w];
            int row = 0, col = 0;
            for (int i = 0; i < h; i++) {
                String[] t = br.readLine().trim().split("\\s+");
                for (int j = 0; j < w; j++) {
                    block[i][j] = t[j] == "1";
                    if (t[j].equals("2")) {
                        row = i;
                        col = j;
                    } else if (t[j].equals("3")) {
                        goalRow = i;
                        goalCol = j;
                    }
                }
            }
            int n = count(row, col, 1);
            sb.append(n == FAIL ? -1 : n).append("\n");
        }
        System.out.print(sb);
    }

    private static int count(int row, int col, int n) {
        if (n == FAIL) return FAIL;
        int best = FAIL;
        for (int[] mv : MOVES) {
            int r = row + mv[0], c = col + mv[1];
            boolean sliding = false;
            while (r >= 0 && c >= 0 && r < block.length && c < block[r].length) {
                if (r == goalRow && c == goalCol) return n;
                if (block[r][c]) {
                    if (!sliding) break;
                    block[r][c] = false;
                    best = Math.min(best, count(r - mv[0], c - mv[1], n + 1));
                    block[r][c] = true;
                    break;
                }
                sliding = true;
                r += mv[0];
                c += mv[1];
            }
        }
        return best;
    }
}

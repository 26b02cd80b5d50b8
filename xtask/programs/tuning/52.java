import java.util.*;
import static java.lang.Math.*;

class Main {
    static final int INF = Integer.MAX_VALUE;
    static final int[] DI = {0, 1, 0, -1}, DJ = {1, 0, -1, 0};

    static int rec(int[][] b, int i, int j, int life) {
        int best = INF;
        if (life == 0) return best;
        for (int d = 0; d < 4; ++d) {
            int s = i, t = j;
            while (b[s + DI[d]][t + DJ[d]] == 0) {
                s += DI[d];
                t += DJ[d];
            }
            int u = s + DI[d], v = t + DJ[d];
            if (b[u][v] == 3) return 1;
            if (b[u][v] == 1 && abs(s - i) + abs(t - j) > 0) {
                b[u][v] = 0;
                best = min(best, rec(b, s, t, life - 1) + 1);
                b[u][v] = 1;
            }
        }
        return best;
    }

    public static void main(String... args) {
        final Scanner sc = new Scanner(System.in);
        for (int w = sc.nextInt(), h = sc.nextInt(); w > 0; w = sc.nextInt(), h = sc.nextInt()) {
            int[][] b = new int[h + 2][w + 2];
            for (int[] r : b) Arrays.fill(r, -1);
            int si = 0, sj = 0;
            for (int i = 1; i <= h; ++i)
                for (int j = 1; j <= w; ++j) {
                    b[i][j] = sc.nextInt();
                    if (b[i][j] == 2) b[si = i][sj = j] = 0;
                }
            int r = rec(b, si, sj, 10);
            System.out.println(r >= INF ? -1 : r);
        }
    }
}

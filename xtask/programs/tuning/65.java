import java.io.BufferedInputStream;
import java.util.Scanner;

public class Main {
    static int n, m, res;
    static int g[][];
    static int dir[][] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static boolean check(int x, int y) {
        return x >= 0 && y >= 0 && x < n && y < m;
    }

    static void dfs(int x, int y, int k) {
        if (k > 10 || k > res) return;
        for (int i = 0; i < dir.length; i++) {
            int a = x + dir[i][0];
            int b = y + dir[i][1];
            if (check(a, b) && g[a][b] != 1) {
                while (check(a, b) && g[a][b] != 1) {
                    if (g[a][b] == 3) {
                        res = Math.min(res, k);
                        return;
                    }
                    a += dir[i][0];
                    b += dir[i][1];
                }
                if (check(a, b)) { // 停在障碍物前
                    g[a][b] = 0;
                    dfs(a - dir[i][0], b - dir[i][1], k + 1);
                    g[a][b] = 1;
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(new BufferedInputStream(System.in));
        while (in.hasNext()) {
            m = in.nextInt();
            n = in.nextInt();
            if (m == 0 || n == 0) break;
            g = new int[m][n];
            int x = 0, y = 0;
            for (int i = 0; i < n; i++)
                for (int j = 0; j < m; j++) {
                    g[i][j] = in.nextInt();
                    if (g[i][j] == 2) { x = i; y = j; }
                }
            res = 100;
            dfs(x, y, 1);
            System.out.println(res == 100 ? "-1" : "" + res);
        }
    }
}

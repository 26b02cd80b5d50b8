import java.util.Scanner;

public class Main {
    static int w, h, ans;
    static int[][] map;
    static int[] dx = { 1, -1, 0, 0 };
    static int[] dy = { 0, 0, 1, -1 };

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (true) {
            w = sc.nextInt();
            h = sc.nextInt();
            if (w == 0 && h == 0) {
                break;
            }
            map = new int[h][w];
            int sx = 0, sy = 0;
            for (int i = 0; i < h; i++) {
                for (int j = 0; j < w; j++) {
                    map[i][j] = sc.nextInt();
                    if (map[i][j] == 2) {
                        sx = i;
                        sy = j;
                    }
                }
            }
            ans = 11;
            dfs(sx, sy, 1);
            if (ans < 10) {
                System.out.println(ans);
            } else {
                System.out.println(-1);
            }
        }
    }

    static void dfs(int x, int y, int depth) {
        if (depth >= ans) {
            return;
        }
        for (int d = 0; d < 4; d++) {
            for (int k = 1;; k++) {
                int nx = x + dx[d] * k;
                int ny = y + dy[d] * k;
                if (nx < 0 || ny < 0 || nx >= w || ny >= h) {
                    break;
                }
                if (map[ny][nx] == 3) {
                    ans = depth;
                    return;
                }
                if (map[ny][nx] == 1) {
                    if (k == 1) {
                        break;
                    }
                    map[ny][nx] = 0;
                    dfs(nx - dx[d], ny - dy[d], depth + 1);
                    map[ny][nx] = 1;
                }
            }
        }
    }
}

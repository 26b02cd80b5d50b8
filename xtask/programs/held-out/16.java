import java.util.*;

public class Main {
    int W, H, result;
    int[][] f;
    int[] vx = {0, 1, 0, -1}, vy = {1, 0, -1, 0};

    boolean ok(int x, int y) {
        return x >= 0 && y >= 0 && x < W && y < H;
    }

    void back(int x, int y, int depth) {
        if (depth > 10) return;
        for (int i = 0; i < 4; i++) {
            int px = x + vx[i], py = y + vy[i];
            if (ok(px, py) && f[py][px] == 1) continue;
            for (; ok(px, py); px += vx[i], py += vy[i]) {
                if (f[py][px] == 3) {
                    result = depth;
                    return;
                }
                if (f[py][px] == 1) {
                    f[py][px] = 0;
                    back(px - vx[i], py - vy[i], depth + 1);
                    f[py][px] = 1;
                    break;
                }
            }
        }
    }

    void run() {
        Scanner in = new Scanner(System.in);
        for (;;) {
            W = in.nextInt();
            H = in.nextInt();
            if ((W | H) == 0) return;
            f = new int[H][W];
            int s = 0;
            for (int i = 0; i < W * H; i++) {
                f[i / W][i % W] = in.nextInt();
                if (f[i / W][i % W] == 2) s = i;
            }
            result = -1;
            back(s % W, s / W, 1);
            System.out.println(result);
        }
    }

    public static void main(String[] args) {
        new Main().run();
    }
}

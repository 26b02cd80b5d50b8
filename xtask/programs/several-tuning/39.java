import java.util.Scanner;

public class Main {
    Scanner sc = new Scanner(System.in);
    int yoko, tate, saishou;
    int[][] masu;
    int[] vx = { 0, 1, 0, -1 };
    int[] vy = { -1, 0, 1, 0 };

    void run() {
        for (;;) {
            yoko = sc.nextInt();
            tate = sc.nextInt();
            if ((yoko | tate) == 0) break;
            masu = new int[yoko][tate];
            int sx = 0, sy = 0;
            for (int y = 0; y < tate; y++) {
                for (int x = 0; x < yoko; x++) {
                    masu[y][x] = sc.nextInt();
                    if (masu[y][x] == 2) {
                        sx = x;
                        sy = y;
                    }
                }
            }
            saishou = 11;
            tansaku(sx, sy, 0);
            System.out.println(saishou == 11 ? -1 : saishou);
        }
    }

    // 深さ優先探索
    void tansaku(int x, int y, int kaisuu) {
        if (kaisuu >= 10) return;
        tsugi:
        for (int i = 0; i < 4; i++) {
            int nx = x, ny = y;
            do {
                nx += vx[i];
                ny += vy[i];
                if (nx < 0 || yoko <= nx || ny < 0 || tate <= ny) continue tsugi;
                if (masu[ny][nx] == 3) {
                    saishou = Math.min(saishou, kaisuu + 1);
                    return;
                }
            } while (masu[ny][nx] != 1);
            if (Math.abs(nx - x) + Math.abs(ny - y) < 2) continue;
            masu[ny][nx] = 0;
            tansaku(nx - vx[i], ny - vy[i], kaisuu++);
            masu[ny][nx] = 1;
        }
    }

    public static void main(String[] args) {
        new Main().run();
    }
}

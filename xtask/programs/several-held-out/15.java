import java.io.BufferedInputStream;
import java.util.Scanner;

public class Main {

    enum Dir {
        UP(-1, 0), DOWN(1, 0), LEFT(0, -1), RIGHT(0, 1);

        final int di, dj;

        Dir(int di, int dj) {
            this.di = di;
            this.dj = dj;
        }
    }

    static int[][] a;
    static int best = 11;

    static int value(int i, int j) {
        boolean in = i >= 0 && i < a.length && j >= 0 && j < a[0].length;
        return in ? a[i][j] : -1;
    }

    // 回溯搜索
    static void search(int i, int j, int num) {
        if (num >= best) return;
        for (Dir d : Dir.values()) {
            int p = i + d.di, q = j + d.dj;
            while (value(p, q) == 0) {
                p += d.di;
                q += d.dj;
            }
            if (value(p, q) == 3) {
                best = num;
            } else if (value(p, q) == 1) {
                a[p][q] = 0;
                search(p - d.di, q - d.dj, num + 1);
                a[p][q] = 1;
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(new BufferedInputStream(System.in));
        while (sc.hasNext()) {
            int w = sc.nextInt(), h = sc.nextInt();
            if (w == 0) break;
            a = new int[h][w];
            int si = 0, sj = 0;
            for (int i = 0; i < h; i++) {
                for (int j = 0; j < w; j++) {
                    a[i][j] = sc.nextInt();
                    if (a[i][j] == 2) {
                        si = i;
                        sj = j;
                    }
                }
            }
            search(si, sj, 1);
            System.out.println(best > 10 ? -1 : best);
        }
    }
}

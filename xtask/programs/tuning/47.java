import java.util.Scanner;

public class Stone {
    enum Dir {
        UP(-1, 0), DOWN(1, 0), LEFT(0, -1), RIGHT(0, 1);

        final int y, x;

        Dir(int y, int x) {
            this.y = y;
            this.x = x;
        }
    }

    static char[][] map = new char[20][20];
    static int w, h, ans;

    static char look(int y, int x) {
        return (0 <= y && y < h && 0 <= x && x < w) ? map[y][x] : 'x';
    }

    static void search(int y, int x, int t) {
        if (t >= ans) return;
        for (Dir d : Dir.values()) {
            int ny = y + d.y;
            int nx = x + d.x;
            if (look(ny, nx) == '1') continue;
            while (look(ny, nx) == '0' || look(ny, nx) == '2') {
                ny += d.y;
                nx += d.x;
            }
            if (look(ny, nx) == '3') {
                ans = t;
            } else if (look(ny, nx) == '1') {
                map[ny][nx] = '0';
                search(ny - d.y, nx - d.x, t + 1);
                map[ny][nx] = '1';
            }
        }
    }

    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        w = cin.nextInt();
        h = cin.nextInt();
        while (w > 0) {
            int y = 0, x = 0;
            for (int i = 0; i < h; i++) {
                for (int j = 0; j < w; j++) {
                    map[i][j] = cin.next().charAt(0);
                    if (map[i][j] == '2') {
                        y = i;
                        x = j;
                    }
                }
            }
            ans = 11;
            search(y, x, 1);
            if (ans > 11) {
                System.out.println(-1);
            } else {
                System.out.println(ans);
            }
            w = cin.nextInt();
            h = cin.nextInt();
        }
    }
}

import java.util.Scanner;

class Board {
    int w, h, startX, startY;
    int[][] data = new int[20][20];

    void read(Scanner sc) {
        for (int y = 1; y <= h; y++) {
            for (int x = 1; x <= w; x++) {
                data[y][x] = sc.nextInt();
                if (data[y][x] == 2) {
                    startX = x;
                    startY = y;
                }
            }
        }
    }

    boolean contains(int x, int y) {
        return 1 <= x && x <= w && 1 <= y && y <= h;
    }

    int play(int x, int y, int turn) {
        int[] mx = {0, 0, -1, 1};
        int[] my = {-1, 1, 0, 0};
        int min = -1;
        if (turn > 10) return -1;
        for (int k = 0; k < 4; k++) {
            int nx = x + mx[k], ny = y + my[k];
            if (!contains(nx, ny) || data[ny][nx] == 1) continue;
            while (contains(nx, ny) && data[ny][nx] != 1) {
                if (data[ny][nx] == 3) return turn;
                nx += mx[k];
                ny += my[k];
            }
            if (contains(nx, ny)) {
                data[ny][nx] = 0;
                int r = play(nx - mx[k], ny - my[k], turn + 1);
                if (r > 0) return r;
                data[ny][nx] = 1;
            }
        }
        return min;
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (true) {
            Board b = new Board();
            System.out.print("w h: ");
            b.w = sc.nextInt();
            b.h = sc.nextInt();
            if (b.w == 0) break;
            b.read(sc);
            System.out.println(b.play(b.startX, b.startY, 1));
        }
    }
}

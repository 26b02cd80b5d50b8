import java.util.Scanner;

class Stone {
    int x;
    int y;

    Stone(int x, int y) {
        this.x = x;
        this.y = y;
    }
}

public class Main {
    static final int MAX_MOVES = 10;
    static int[] xs = { 0, 0, -1, 1 };
    static int[] ys = { -1, 1, 0, 0 };

    static boolean isInside(int[][] rink, int x, int y) {
        return y >= 0 && y < rink.length - 1 && x >= 0 && x < rink[y].length;
    }

    static int play(int[][] rink, Stone stone, int moves) {
        int fewest = MAX_MOVES + 1;
        if (moves > MAX_MOVES)
            return fewest;
        for (int i = 0; i < xs.length; i++) {
            Stone s = stone;
            int travelled = 0;
            while (isInside(rink, s.x + xs[i], s.y + ys[i])) {
                int ahead = rink[s.y + ys[i]][s.x + xs[i]];
                if (ahead == 3)
                    return moves;
                if (ahead == 1) {
                    if (travelled != 0) {
                        int bx = s.x + xs[i];
                        int by = s.y + ys[i];
                        rink[by][bx] = 0;
                        fewest = Math.min(fewest, play(rink, s, moves + 1));
                        rink[by][bx] = 1;
                    }
                    break;
                }
                s.x += xs[i];
                s.y += ys[i];
                travelled++;
            }
        }
        return fewest;
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        while (true) {
            int w = keyboard.nextInt();
            int h = keyboard.nextInt();
            int[][] rink = new int[h][w];
            Stone stone = null;
            for (int y = 0; y < h; y++) {
                for (int x = 0; x < w; x++) {
                    rink[y][x] = keyboard.nextInt();
                    if (rink[y][x] == 2)
                        stone = new Stone(x, y);
                }
            }
            int result = play(rink, stone, 1);
            if (result > MAX_MOVES)
                result = -1;
            System.out.println(result);
        }
    }
}

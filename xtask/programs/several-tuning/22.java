import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    private static final int NONE = Integer.MAX_VALUE;
    private final int width;
    private final int height;
    private final boolean[][] wall;
    private int startX, startY, goalX, goalY;

    Main(int width, int height, BufferedReader reader) throws IOException {
        this.width = width;
        this.height = height;
        wall = new boolean[height][width];
        for (int y = 0; y < height; y++) {
            String[] tokens = reader.readLine().trim().split(" +");
            for (int x = 0; x < width; x++) {
                int value = Integer.parseInt(tokens[x]);
                wall[y][x] = value == 1;
                if (value == 2) {
                    startX = x;
                    startY = y;
                } else if (value == 3) {
                    goalX = x;
                    goalY = y;
                }
            }
        }
    }

    private boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    private int slide(int x, int y, int dx, int dy, int left) {
        int distance = 0;
        while (!wall[y + dy][x + dx] && contains(x + dx, y + dy)) {
            x += dx;
            y += dy;
            distance++;
            if (x == goalX && y == goalY) {
                return 1;
            }
        }
        if (distance == 0 || !contains(x + dx, y + dy)) {
            return NONE;
        }
        wall[y + dy][x + dx] = false;
        int rest = best(x, y, left - 1);
        wall[y + dy][x + dx] = true;
        return rest + 1;
    }

    private int best(int x, int y, int left) {
        if (left == 0) {
            return NONE;
        }
        int result = slide(x, y, 1, 0, left);
        result = Math.min(result, slide(x, y, -1, 0, left));
        result = Math.min(result, slide(x, y, 0, 1, left));
        result = Math.min(result, slide(x, y, 0, -1, left));
        return result;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        while (true) {
            String[] size = reader.readLine().trim().split(" +");
            if (size[0] == "0") {
                break;
            }
            Main game = new Main(Integer.parseInt(size[0]), Integer.parseInt(size[1]), reader);
            int result = game.best(game.startX, game.startY, 10);
            System.out.println(result == NONE ? -1 : result);
        }
    }
}

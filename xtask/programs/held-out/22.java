import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

class Node {
    int x, y, step;
    int[][] map;

    Node(int x, int y, int step, int[][] m) {
        this.x = x;
        this.y = y;
        this.step = step;
        map = new int[m.length][];
        for (int i = 0; i < m.length; i++) map[i] = m[i].clone();
    }

    int get(int a, int b) {
        if (a < 0 || a >= map.length || b < 0 || b >= map[0].length) return -1;
        return map[a][b];
    }
}

public class Main {
    static Queue<Node> queue = new ArrayDeque<>();
    static int[] dx = {1, -1, 0, 0};
    static int[] dy = {0, 0, 1, -1};

    static int bfs(Node start) {
        queue.add(start);
        while (!queue.isEmpty()) {
            Node p = queue.poll();
            for (int i = 0; i < 4; i++) {
                int x = p.x + dx[i], y = p.y + dy[i];
                if (p.get(x, y) == 1) continue;
                while (p.get(x, y) == 0 || p.get(x, y) == 2) {
                    x += dx[i];
                    y += dy[i];
                }
                if (p.get(x, y) == 3) return p.step + 1;
                if (p.get(x, y) == 1 && p.step < 9) {
                    Node q = new Node(x - dx[i], y - dy[i], p.step + 1, p.map);
                    q.map[x][y] = 0;
                    queue.add(q);
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        while (cin.hasNextInt()) {
            int w = cin.nextInt(), h = cin.nextInt();
            if (w == 0) break;
            int[][] m = new int[h][w];
            int sx = 0, sy = 0;
            for (int i = 0; i < h; i++)
                for (int j = 0; j < w; j++) {
                    m[i][j] = cin.nextInt();
                    if (m[i][j] == 2) { sx = i; sy = j; }
                }
            System.out.println(bfs(new Node(sx, sy, 0, m)));
        }
    }
}

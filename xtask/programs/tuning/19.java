import java.util.*;

public class Main {
    static class Node {
        int x, y, cost;
        byte[][] map;

        Node(int x, int y, int cost, byte[][] map) {
            this.x = x;
            this.y = y;
            this.cost = cost;
            this.map = map;
        }
    }

    static int[] vx = {1, -1, 0, 0};
    static int[] vy = {0, 0, 1, -1};

    static int bfs(Node start, int w, int h) {
        Deque<Node> q = new ArrayDeque<>();
        q.add(start);
        while (!q.isEmpty()) {
            Node p = q.poll();
            for (int i = 0; i < 4; i++) {
                int x = p.x + vx[i];
                int y = p.y + vy[i];
                int dist = 0;
                while (x >= 0 && y >= 0 && x < w && y < h && p.map[y][x] != 1) {
                    if (p.map[y][x] == 3) return p.cost + 1;
                    x += vx[i];
                    y += vy[i];
                    dist++;
                }
                if (x < 0 || y < 0 || x >= w || y >= h) continue;
                if (dist == 0 || p.cost == 9) continue;
                byte[][] copy = p.map.clone();
                copy[y][x] = 0;
                q.add(new Node(x - vx[i], y - vy[i], p.cost + 1, copy));
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        for (;;) {
            int w = s.nextInt(), h = s.nextInt();
            if ((w | h) == 0) return;
            byte[][] map = new byte[h][w];
            Node start = null;
            for (int y = 0; y < h; y++) {
                for (int x = 0; x < w; x++) {
                    map[y][x] = s.nextByte();
                    if (map[y][x] == 2) start = new Node(x, y, 0, map);
                }
            }
            System.out.println(bfs(start, w, h));
        }
    }
}

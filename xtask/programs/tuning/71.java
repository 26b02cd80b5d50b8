import java.io.*;
import java.util.StringTokenizer;

public class Main {
    static BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    static PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out));
    static StringTokenizer tok = new StringTokenizer("");
    static int[] cells;
    static int cols, rows, bound;

    static int read() throws IOException {
        while (!tok.hasMoreTokens()) tok = new StringTokenizer(reader.readLine());
        return Integer.parseInt(tok.nextToken());
    }

    // 返回相邻格子的编号，出界返回-1
    static int neighbour(int p, int d) {
        if (d == 0) return p < cols ? -1 : p - cols;
        if (d == 1) return p / cols == rows - 1 ? -1 : p + cols;
        if (d == 2) return p % cols == 0 ? -1 : p - 1;
        return p % cols == cols - 1 ? -1 : p + 1;
    }

    static void search(int p, int level) {
        for (int d = 0; d < 4 && level < bound; d++) {
            int prev = p, cur = neighbour(p, d);
            while (cur >= 0 && cells[cur] % 2 == 0) {
                prev = cur;
                cur = neighbour(cur, d);
            }
            if (cur < 0) continue;
            if (cells[cur] == 3) {
                bound = level;
            } else if (prev != p) {
                cells[cur] = 0;
                search(prev, level + 1);
                cells[cur] = 1;
            }
        }
    }

    public static void main(String[] args) throws IOException {
        while ((cols = read()) > 0) {
            rows = read();
            cells = new int[rows * cols];
            int from = 0;
            for (int i = 0; i < cells.length; i++) {
                cells[i] = read();
                if (cells[i] == 2) from = i;
            }
            bound = 11;
            search(from, 1);
            out.println(bound == 11 ? -1 : bound);
        }
    }
}

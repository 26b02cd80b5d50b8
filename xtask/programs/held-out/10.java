import java.io.*;

public class Main {
	static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
	static int w, h, min;
	static int[][] map;
	static int[][] dirs = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };

	static int ni() throws IOException {
		st.nextToken();
		return (int) st.nval;
	}

	static void dfs(int x, int y, int times) {
		if (times >= min)
			return;
		for (int[] d : dirs) {
			int nx = x + d[0];
			int ny = y + d[1];
			while (map[ny][nx] == 0 || map[ny][nx] == 2) {
				nx += d[0];
				ny += d[1];
			}
			if (map[ny][nx] == 3) {
				min = times;
				return;
			} else if (map[ny][nx] == 1) {
				map[ny][nx] = 0;
				dfs(nx - d[0], ny - d[1], times + 1);
				map[ny][nx] = 1;
			}
		}
	}

	public static void main(String[] args) throws IOException {
		while ((w = ni()) != 0) {
			h = ni();
			map = new int[h + 2][w + 2];
			for (int[] row : map)
				java.util.Arrays.fill(row, 4);
			int sx = 0, sy = 0;
			for (int y = 1; y <= h; y++)
				for (int x = 1; x <= w; x++) {
					map[y][x] = ni();
					if (map[y][x] == 2) {
						sx = x;
						sy = y;
					}
				}
			min = 11;
			dfs(sx, sy, 1);
			System.out.println(min == 11 ? -1 : min);
		}
	}
}

import java.util.*;

public class Main {
	static boolean[][] block;
	static int w, h, gx, gy;
	static final int[] D = { 0, 1, 0, -1, 0 };

	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		while (true) {
			w = Integer.parseInt(s.next());
			h = Integer.parseInt(s.next());
			if (w + h == 0)
				break;
			block = new boolean[w][h];
			int sx = 0, sy = 0;
			for (int y = 0; y < h; y++) {
				for (int x = 0; x < w; x++) {
					String t = s.next();
					block[x][y] = t.equals("1");
					if (t == "2") {
						sx = x;
						sy = y;
					} else if (t.equals("3")) {
						gx = x;
						gy = y;
					}
				}
			}
			int r = dfs(sx, sy, 1);
			System.out.println(r > 10 ? -1 : r);
		}
	}

	static int dfs(int x, int y, int n) {
		int r = 11;
		if (n > 10)
			return r;
		for (int i = 0; i < 4; i++) {
			for (int k = 1;; k++) {
				int a = x + D[i] * k, b = y + D[i + 1] * k;
				if (a < 0 || b < 0 || a >= w || b >= h)
					break;
				if (a == gx && b == gy)
					return n;
				if (block[a][b]) {
					if (k > 1) {
						block[a][b] = false;
						r = Math.min(r, dfs(a - D[i], b - D[i + 1], n + 1));
					}
					break;
				}
			}
		}
		return r;
	}
}

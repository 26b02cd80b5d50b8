import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
	static int[] vx = { 1, 0, -1, 0 };
	static int[] vy = { 0, 1, 0, -1 };

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		while (true) {
			int w = sc.nextInt();
			int h = sc.nextInt();
			if (w == 0) {
				break;
			}
			byte[][] map = new byte[h][w];
			Queue<Stone> q = new LinkedList<Stone>();
			for (int i = 0; i < h; i++) {
				for (int j = 0; j < w; j++) {
					map[i][j] = sc.nextByte();
					if (map[i][j] == 2) {
						q.offer(new Stone(j, i, 0, map));
					}
				}
			}
			int ans = -1;
			// 幅優先探索
			BFS: while (!q.isEmpty()) {
				Stone s = q.poll();
				if (s.count == 10) {
					break;
				}
				for (int i = 0; i < 4; i++) {
					int x = s.x + vx[i];
					int y = s.y + vy[i];
					for (int n = 0; 0 <= x && x < w && 0 <= y && y < h; n++) {
						if (s.map[y][x] == 3) {
							ans = s.count + 1;
							break BFS;
						}
						if (s.map[y][x] == 1) {
							if (n > 0) {
								byte[][] copy = s.map.clone();
								copy[y][x] = 0;
								q.offer(new Stone(x - vx[i], y - vy[i], s.count + 1, copy));
							}
							break;
						}
						x += vx[i];
						y += vy[i];
					}
				}
			}
			System.out.println(ans);
		}
	}
}

class Stone {
	int x, y, count;
	byte[][] map;

	Stone(int x, int y, int count, byte[][] map) {
		this.x = x;
		this.y = y;
		this.count = count;
		this.map = map;
	}
}

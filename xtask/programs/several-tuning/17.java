import java.io.*;

public class Main {
	static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
	static int[][] qipan = new int[22][22];
	static int[] fx = { -1, 0, 1, 0 };
	static int[] fy = { 0, -1, 0, 1 };
	static int n, m, shendu;
	static boolean zhaodao;

	static int du() throws IOException {
		st.nextToken();
		return (int) st.nval;
	}

	static boolean hefa(int x, int y) {
		return x >= 1 && x <= n && y >= 1 && y <= m;
	}

	static void sou(int x, int y, int bu) {
		if (zhaodao || bu > shendu)
			return;
		for (int i = 0; i < 4; i++) {
			int a = x + fx[i];
			int b = y + fy[i];
			if (qipan[a][b] == 1)
				continue;
			while (hefa(a, b) && qipan[a][b] % 2 == 0) {
				a += fx[i];
				b += fy[i];
			}
			if (!hefa(a, b))
				continue;
			if (qipan[a][b] == 3) {
				zhaodao = true;
				return;
			}
			qipan[a][b] = 0;
			sou(a - fx[i], b - fx[i], bu + 1);
			qipan[a][b] = 1;
		}
	}

	public static void main(String[] args) throws IOException {
		for (int t = 1;; t++) {
			m = du();
			n = du();
			if (m == 0)
				break;
			int qx = 0, qy = 0;
			for (int i = 1; i <= n; i++)
				for (int j = 1; j <= m; j++) {
					qipan[i][j] = du();
					if (qipan[i][j] == 2) {
						qx = i;
						qy = j;
					}
				}
			for (shendu = 1; shendu <= 10; shendu++) {
				sou(qx, qy, 1);
				if (zhaodao)
					break;
			}
			System.out.println("Case " + t + ": " + (zhaodao ? shendu : -1));
		}
	}
}

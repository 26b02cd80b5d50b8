import java.util.Scanner;

public class Main {
	static int[][] a;
	static int w;
	static int h;
	static int min = 99;

	static void go(int r, int c, int n) {
		if (n > 10 || n >= min)
			return;
		int k;
		if (a[r][c + 1] != 1) {
			k = c + 1;
			while (k <= w && a[r][k] == 0)
				k++;
			hit(r, k, r, k - 1, n);
		}
		if (a[r][c - 1] != 1) {
			k = c - 1;
			while (k >= 1 && a[r][k] == 0)
				k--;
			hit(r, k, r, k + 1, n);
		}
		if (a[r + 1][c] != 1) {
			k = r + 1;
			while (k <= h && a[k][c] == 0)
				k++;
			hit(k, c, k - 1, c, n);
		}
		if (a[r + 1][c] != 1) {
			k = r - 1;
			while (k >= 1 && a[k][c] == 0)
				k--;
			hit(k, c, k + 1, c, n);
		}
	}

	static void hit(int r, int c, int stopR, int stopC, int n) {
		if (a[r][c] == 3) {
			min = Math.min(min, n);
		} else if (a[r][c] == 1) {
			a[r][c] = 0;
			go(stopR, stopC, n + 1);
			a[r][c] = 1;
		}
	}

	public static void main(String[] args) {
		Scanner cin = new Scanner(System.in);
		while ((w = cin.nextInt()) != 0) {
			h = cin.nextInt();
			a = new int[h + 2][w + 2];
			int r = 0, c = 0;
			for (int i = 1; i <= h; i++) {
				for (int j = 1; j <= w; j++) {
					a[i][j] = cin.nextInt();
					if (a[i][j] == 2) {
						r = i;
						c = j;
						a[i][j] = 0;
					}
				}
			}
			go(r, c, 1);
			System.out.print(min == 99 ? -1 : min);
		}
	}
}

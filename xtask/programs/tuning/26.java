import java.util.Scanner;

public class Poj3009 {
	private int[][] board;
	private int best = 11;

	Poj3009(int[][] board) {
		this.board = board;
	}

	private boolean valid(int y, int x) {
		return y >= 0 && y < board.length && x >= 0 && x < board[0].length;
	}

	private void tryAll(int y, int x, int turn) {
		move(y, x, -1, 0, turn);
		move(y, x, 1, 0, turn);
		move(y, x, 0, -1, turn);
		move(y, x, 0, 1, turn);
	}

	private void move(int y, int x, int dy, int dx, int turn) {
		if (turn >= best) {
			return;
		}
		y += dy;
		x += dx;
		if (!valid(y, x) || board[y][x] == 1) {
			return;
		}
		while (board[y][x] != 1 && valid(y, x)) {
			if (board[y][x] == 3) {
				best = turn;
				return;
			}
			y += dy;
			x += dx;
		}
		if (valid(y, x)) {
			board[y][x] = 0;
			tryAll(y - dy, x - dx, turn + 1);
			board[y][x] = 1;
		}
	}

	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		while (input.hasNextInt()) {
			int w = input.nextInt();
			int h = input.nextInt();
			if (w == 0 && h == 0) {
				break;
			}
			int[][] b = new int[h][w];
			int start = 0;
			for (int i = 0; i < w * h; i++) {
				b[i / w][i % w] = input.nextInt();
				if (b[i / w][i % w] == 2) {
					start = i;
				}
			}
			Poj3009 game = new Poj3009(b);
			game.tryAll(start / w, start % w, 1);
			System.out.println(game.best == 11 ? -1 : game.best);
		}
	}
}

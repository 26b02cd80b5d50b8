import java.util.*;

public class Main {
    static class Node {
        int row, col, turn;
        byte[][] board;

        Node(int row, int col, int turn, byte[][] board) {
            this.row = row;
            this.col = col;
            this.turn = turn;
            this.board = board;
        }
    }

    static final int[][] MOVES = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };

    static byte[][] copy(byte[][] src) {
        byte[][] dst = src.clone();
        return dst;
    }

    static int bfs(Node start, int h, int w) {
        LinkedList<Node> queue = new LinkedList<Node>();
        queue.add(start);
        while (!queue.isEmpty()) {
            Node n = queue.poll();
            if (n.turn >= 10)
                continue;
            for (int[] m : MOVES) {
                int r = n.row + m[0];
                int c = n.col + m[1];
                boolean moved = false;
                while (r >= 0 && r < h && c >= 0 && c < w) {
                    if (n.board[r][c] == 3)
                        return n.turn + 1;
                    if (n.board[r][c] == 1) {
                        if (moved) {
                            byte[][] b = copy(n.board);
                            b[r][c] = 0;
                            queue.push(new Node(r - m[0], c - m[1], n.turn + 1, b));
                        }
                        break;
                    }
                    moved = true;
                    r += m[0];
                    c += m[1];
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            int w = in.nextInt();
            int h = in.nextInt();
            if (w == 0)
                break;
            byte[][] board = new byte[h][w];
            Node start = null;
            for (int i = 0; i < h; i++) {
                for (int j = 0; j < w; j++) {
                    board[i][j] = in.nextByte();
                    if (board[i][j] == 2)
                        start = new Node(i, j, 0, board);
                }
            }
            System.out.println(bfs(start, h, w));
        }
    }
}

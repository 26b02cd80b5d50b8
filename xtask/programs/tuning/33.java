import java.util.*;

public class Main {
  int w, h;
  int[][] m;
  boolean found;
  int[] dx = {0, 1, 0, -1};
  int[] dy = {1, 0, -1, 0};

  void run() {
    Scanner sc = new Scanner(System.in);
    while (true) {
      w = sc.nextInt();
      h = sc.nextInt();
      if (w == 0) break;
      m = new int[h + 2][w + 2];
      for (int[] row : m) Arrays.fill(row, -1);
      int x = 0, y = 0;
      for (int i = 1; i <= h; i++)
        for (int j = 1; j <= w; j++) {
          m[i][j] = sc.nextInt();
          if (m[i][j] == 2) {
            m[i][j] = 0;
            x = j;
            y = i;
          }
        }
      int depth = 0;
      while (!found && depth < 10) {
        depth++;
        dls(x, y, depth);
      }
      System.out.println(found ? depth : -1);
    }
  }

  void dls(int x, int y, int rem) {
    if (rem == 0 || found) return;
    for (int k = 0; k < 4; k++) {
      int s = x, t = y;
      while (m[t + dy[k]][s + dx[k]] == 0) {
        s += dx[k];
        t += dy[k];
      }
      int hit = m[t + dy[k]][s + dx[k]];
      if (hit == 3) found = true;
      if (hit == 1 && (s != x || t != y)) {
        m[t + dy[k]][s + dx[k]] = 0;
        dls(s, t, rem - 1);
        m[t + dy[k]][s + dx[k]] = 1;
      }
    }
  }

  public static void main(String[] args) {
    new Main().run();
  }
}

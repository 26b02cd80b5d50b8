import java.util.*;

public class Main {
  static Scanner s = new Scanner(System.in);
  static int w, h, min;
  static int[][] t = new int[20][20];

  // ax, ay が 0 なら止まっている状態
  static void f(int x, int y, int ax, int ay, int n) {
    if (x < 0 || y < 0 || x >= w || y >= h) return;
    if (n >= 10) return;
    if (t[y][x] == 3) {
      min = Math.min(min, n);
      return;
    }
    if (ax == 0 && ay == 0) {
      if (!block(x + 1, y)) f(x + 1, y, 1, 0, n + 1);
      if (!block(x - 1, y)) f(x - 1, y, -1, 0, n + 1);
      if (!block(x, y + 1)) f(x, y + 1, 0, 1, n + 1);
      if (!block(x, y - 1)) f(x, y - 1, 0, -1, n + 1);
    } else if (block(x + ax, y + ay)) {
      t[y + ay][x + ax] = 0;
      f(x, y, 0, 0, n);
      t[y + ay][x + ax] = 1;
    } else {
      f(x + ax, y + ay, ax, ay, n);
    }
  }

  static boolean block(int x, int y) {
    return x >= 0 && y >= 0 && x < w && y < h && t[y][x] == 1;
  }

  public static void main(String[] args) {
    while ((w = s.nextInt()) + (h = s.nextInt()) > 0) {
      int x = 0, y = 0;
      for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++) {
          t[i][j] = s.nextInt();
          if (t[i][j] == 2) {
            x = j;
            y = i;
          }
        }
      min = 99;
      f(x, y, 0, 0, 0);
      System.out.println(min == 99 ? -1 : min);
    }
  }
}

#include <stdio.h>
#include <string.h>

#define SIZE 24
#define TRUE 1
#define FALSE 0

char board[SIZE][SIZE];
const int dx[] = {0, 1, 0, -1};
const int dy[] = {1, 0, -1, 0};

int reachable(int x, int y, int rest) {
  int i;
  if (rest < 1) return FALSE;
  for (i = 0; i < 4; i++) {
    int cx = x + dx[i];
    int cy = y + dy[i];
    if (board[cy][cx] == '1') continue;
    while (board[cy][cx] == '0' || board[cy][cx] == '2') {
      cx += dx[i];
      cy += dy[i];
    }
    if (board[cy][cx] == '3') return TRUE;
    if (board[cy][cx] == '1') {
      int found;
      board[cy][cx] = '0';
      found = reachable(cx - dx[i], cy - dy[i], rest - 1);
      board[cy][cx] = '1';
      if (found) return TRUE;
    }
  }
  return FALSE;
}

int main(void) {
  int w, h, x, y, n;
  int start_x = 1, start_y = 1;
  while (scanf("%d %d", &w, &h) == 2 && w != 0) {
    memset(board, 0, SIZE);
    for (y = 1; y <= h; y++) {
      for (x = 1; x <= w; x++) {
        scanf("%c", &board[y][x]);
        if (board[y][x] == '2') {
          start_x = x;
          start_y = y;
        }
      }
    }
    for (n = 1; n <= 10; n++) {
      if (reachable(start_x, start_y, n)) break;
    }
    printf("%d\n", n <= 10 ? n : -1);
  }
  return 0;
}

#include <cstdio>
#include <cstring>
using namespace std;

int G[21][21];
bool vis[21][21];
int W, H, res;
int dir[4][2] = {{0, 1}, {0, -1}, {1, 0}, {0, -1}};

struct Point {
    int x, y;
} st;

int check(int x, int y) {
    if (x < 0 || x >= H || y < 0 || y >= W)
        return -1;
    return G[x][y];
}

void DFS(Point p, int step) {
    if (step >= 10 || step >= res)
        return;
    if (vis[p.x][p.y])
        return;
    vis[p.x][p.y] = true;
    for (int i = 0; i < 4; i++) {
        Point q = p;
        if (check(q.x + dir[i][0], q.y + dir[i][1]) == 1)
            continue;
        while (check(q.x + dir[i][0], q.y + dir[i][1]) == 0) {
            q.x += dir[i][0];
            q.y += dir[i][1];
        }
        int bx = q.x + dir[i][0];
        int by = q.y + dir[i][1];
        if (check(bx, by) == 3) {
            if (res > step + 1)
                res = step + 1;
        } else if (check(bx, by) == 1) {
            G[bx][by] = 0;
            DFS(q, step + 1);
            G[bx][by] = 1;
        }
    }
    vis[p.x][p.y] = false;
}

int main() {
    while (~scanf("%d%d", &W, &H) && (W || H)) {
        memset(vis, 0, sizeof vis);
        for (int i = 0; i < H; i++) {
            for (int j = 0; j < W; j++) {
                scanf("%d", &G[i][j]);
                if (G[i][j] == 2) {
                    st.x = i;
                    st.y = j;
                    G[i][j] = 0;
                }
            }
        }
        printf("start %d %d\n", st.x, st.y);
        res = 20;
        DFS(st, 0);
        printf("%d\n", res == 20 ? -1 : res);
    }
    return 0;
}

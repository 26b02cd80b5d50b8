#include <cstdio>

int n, m, limit;
int s[25][25];
const int go[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {-1, 0}};

inline int read() {
    int c = getchar(), v = 0;
    while (c != EOF && (c < '0' || c > '9')) c = getchar();
    while (c >= '0' && c <= '9') v = v * 10 + c - '0', c = getchar();
    return v;
}

// 迭代加深
bool iddfs(int x, int y, int dep) {
    if (dep == limit) return false;
    for (int i = 0; i < 4; i++) {
        int u = x + go[i][0], v = y + go[i][1], len = 0;
        while (u >= 0 && u < n && v >= 0 && v < m) {
            if (s[u][v] == 3) return true;
            if (s[u][v] == 1) {
                if (len == 0) break;
                s[u][v] = 0;
                if (iddfs(u - go[i][0], v - go[i][1], dep + 1)) return true;
                s[u][v] = 1;
                break;
            }
            u += go[i][0], v += go[i][1], len++;
        }
    }
    return false;
}

int main() {
    while (m = read(), n = read(), n && m) {
        int bx = 0, by = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if ((s[i][j] = read()) == 2) bx = i, by = j;
        for (limit = 1; limit <= 10; limit++)
            if (iddfs(bx, by, 0)) break;
        if (limit > 10) puts("-1");
        else printf("%d\n", limit);
    }
    return 0;
}

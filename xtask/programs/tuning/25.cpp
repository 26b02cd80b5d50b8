#include <iostream>
#include <cstring>
using namespace std;
const int INF = 1e9;
int mat[22][22];
int N, M, ret;
int ox[4] = {0, 0, 1, -1};
int oy[4] = {1, -1, 0, 0};

void backtrack(int x, int y, int depth) {
    int i;
    for (i = 0; i < 4; i++) {
        int u = x + ox[i];
        int v = y + oy[i];
        if (mat[u][v] == 1) continue;
        for (; mat[u][v] == 0; u += ox[i], v += oy[i]) {}
        if (mat[u][v] == 3 && depth + 1 < ret) ret = depth + 1;
        if (mat[u][v] == 1) {
            mat[u][v] = 0;
            backtrack(u - ox[i], v - oy[i], depth + 1);
            mat[u][v] = 1;
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    while (cin >> M >> N && M) {
        memset(mat, 0xff, sizeof mat);
        int x = 0, y = 0;
        for (int i = 1; i <= N; i++)
            for (int j = 1; j <= M; j++) {
                cin >> mat[i][j];
                if (mat[i][j] == 2) x = i, y = j;
            }
        mat[x][y] = 0;
        ret = INF;
        backtrack(x, y, 0);
        cout << (ret > 10 ? -1 : ret) << "\n";
    }
}

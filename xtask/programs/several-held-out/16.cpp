#include <iostream>
using namespace std;

int s[21][21], w, h, ans;

void dfs(int r, int c, int t);

void hit(int br, int bc, int r, int c, int t)
{
    if (s[br][bc] == 3) {
        if (t < ans) ans = t;
        return;
    }
    s[br][bc] = 0;
    dfs(r, c, t + 1);
    s[br][bc] = 1;
}

void dfs(int r, int c, int t)
{
    if (t > 9 || t >= ans) return;
    int k;
    if (r > 0 && s[r - 1][c] != 1) {
        k = r - 1;
        while (k >= 0 && s[k][c] != 1 && s[k][c] != 3) k--;
        if (k >= 0) hit(k, c, k - 1, c, t);
    }
    if (r < h - 1 && s[r + 1][c] != 1) {
        k = r + 1;
        while (k < h && s[k][c] != 1 && s[k][c] != 3) k++;
        if (k < h) hit(k, c, k - 1, c, t);
    }
    if (c > 0 && s[r][c - 1] != 1) {
        k = c - 1;
        while (k >= 0 && s[r][k] != 1 && s[r][k] != 3) k--;
        if (k >= 0) hit(r, k, r, k + 1, t);
    }
    if (c < w - 1 && s[r][c + 1] != 1) {
        k = c + 1;
        while (k < w && s[r][k] != 1 && s[r][k] != 3) k++;
        if (k < h) hit(r, k, r, k - 1, t);
    }
}

int main()
{
    while (cin >> w >> h) {
        if (w < 2 || h < 2) break;
        int r = 0, c = 0;
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++) {
                cin >> s[i][j];
                if (s[i][j] == 2) { r = i; c = j; }
            }
        ans = 50;
        dfs(r, c, 1);
        if (ans == 50) cout << "-1" << endl;
        else cout << ans << endl;
    }
    return 0;
}

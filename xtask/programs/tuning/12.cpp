#include <cstdio>
#include <vector>
using namespace std;
typedef vector<int> vi;
typedef vector<vi> vvi;

const int di[4] = {-1, 0, 1, 0};
const int dj[4] = {0, 1, 0, 1};

// can we finish within k throws?
bool can(vvi &b, int i, int j, int k) {
    if (!k) return false;
    int H = b.size(), W = b[0].size();
    for (int d = 0; d < 4; ++d) {
        int p = i, q = j, n = 0;
        for (;; ++n) {
            p += di[d];
            q += dj[d];
            if (p < 0 || q < 0 || p >= H || q >= W) {
                n = 0;
                break;
            }
            if (b[p][q] == 3) return true;
            if (b[p][q] == 1) break;
        }
        if (n == 0) continue;
        b[p][q] = 0;
        bool r = can(b, p - di[d], q - dj[d], k - 1);
        b[p][q] = 1;
        if (r) return true;
    }
    return false;
}

int main() {
    for (int w, h; scanf("%d%d", &w, &h), w;) {
        vvi b(h, vi(w));
        int si = 0, sj = 0;
        for (int i = 0; i < h; ++i)
            for (int j = 0; j < w; ++j) {
                scanf("%d", &b[i][j]);
                if (b[i][j] == 2) si = i, sj = j;
            }
        int k = 1;
        while (k <= 10 && !can(b, si, sj, k)) ++k;
        printf("%d\n", k > 10 ? -1 : k);
    }
}

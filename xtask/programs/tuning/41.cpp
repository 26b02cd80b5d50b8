#include <cstdio>
#include <set>
#include <utility>
using namespace std;
typedef pair<int,int> pii;
#define mp make_pair

int W, H, opt;
pii S, T;
set<pii> rocks;
int da[] = {1, 0, -1, 0}, db[] = {0, -1, 0, 1};

void dfs(pii u, int k) {
    for (int i = 0; i < 4; i++) {
        if (k >= opt) return;
        pii v = u;
        while (v.first >= 0 && v.first < H && v.second >= 0 && v.second < W) {
            pii z = mp(v.first + da[i], v.second + db[i]);
            if (z == T) {
                opt = k;
                return;
            }
            if (rocks.count(z)) {
                if (v == u) break;
                rocks.erase(z);
                rocks.insert(z);
                dfs(v, k + 1);
                break;
            }
            v = z;
        }
    }
}

int main() {
    while (scanf("%d %d", &W, &H), W + H) {
        rocks.clear();
        for (int i = 0; i < H; i++)
            for (int j = 0; j < W; j++) {
                int c;
                scanf("%d", &c);
                if (c == 1) rocks.insert(mp(i, j));
                else if (c == 2) S = mp(i, j);
                else if (c == 3) T = mp(i, j);
            }
        opt = 11;
        dfs(S, 1);
        printf("%d\n", opt > 10 ? -1 : opt);
    }
}

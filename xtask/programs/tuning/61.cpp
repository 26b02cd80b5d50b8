#include <cstdio>
#include <iostream>
#include <vector>
using namespace std;
#define pb push_back
#define sz(x) ((int)(x).size())

struct Sta { int x, y; vector<char> b; };
int n, m;
int ax[4] = {1, 0, 0, -1}, ay[4] = {0, 1, -1, 0};

//按层扩展
int solve(Sta s) {
    vector<Sta> now, nxt;
    now.pb(s);
    for (int t = 1; t <= 10; t++) {
        nxt.clear();
        for (int i = 0; i < sz(now); i++)
            for (int k = 0; k < 4; k++) {
                int x = now[i].x + ax[k], y = now[i].y + ay[k], c = 0;
                while (x >= 0 && y >= 0 && x < n && y < m && now[i].b[x * m + y] % 2 == 0)
                    x += ax[k], y += ay[k], c++;
                if (x < 0 || y < 0 || x >= n || y >= m) continue;
                if (now[i].b[x * m + y] == 3) return t;
                if (c == 0 || t == 10) continue;
                Sta e = now[i];
                e.b[x * m + y] = 0;
                e.x = x - ax[k]; e.y = y - ay[k];
                nxt.pb(e);
            }
        printf("%d %d\n", t, sz(nxt));
        now.swap(nxt);
    }
    return -1;
}

int main() {
    while (scanf("%d%d", &m, &n) != EOF && n) {
        Sta s;
        for (int i = 0; i < n * m; i++) {
            int v; scanf("%d", &v);
            s.b.pb(v);
            if (v == 2) s.x = i / m, s.y = i % m;
        }
        printf("%d\n", solve(s));
    }
    return 0;
}

#include <cstdio>
#include <stack>
#include <bitset>
using namespace std;

struct Item {
    int pos, cnt;
    bitset<512> blk;
};

int kind[512];
const int mv[4] = {1, -1, 22, -22};

int main() {
    int w, h;
    while (scanf("%d %d", &w, &h) == 2) {
        Item init;
        init.pos = 23;
        init.cnt = 0;
        for (int i = 0; i < 512; i++) kind[i] = -1;
        for (int i = 1; i <= h; i++) {
            for (int j = 1; j <= w; j++) {
                int id = i * 22 + j;
                scanf("%d", kind + id);
                if (kind[id] == 1) init.blk.set(id);
                if (kind[id] == 2) init.pos = id;
            }
        }
        int ans = 11;
        stack<Item> st;
        st.push(init);
        while (!st.empty()) {
            Item t = st.top();
            st.pop();
            if (t.cnt + 1 >= ans) continue;
            for (int k = 0; k < 4; k++) {
                int p = t.pos + mv[k];
                if (t.blk[p]) continue;
                while (kind[p] != -1 && kind[p] != 3 && !t.blk[p]) p += mv[k];
                if (kind[p] == 3) ans = t.cnt + 1;
                if (t.blk[p]) {
                    Item u = t;
                    u.blk.reset(p);
                    u.pos = p - mv[k];
                    u.cnt++;
                    st.push(u);
                }
            }
        }
        printf("%d\n", ans == 11 ? -1 : ans);
    }
    return 0;
}

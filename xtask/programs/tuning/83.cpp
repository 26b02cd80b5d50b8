#include <iostream>
#include <vector>
#include <functional>
using namespace std;

int main() {
    int w, h;
    while (cin >> w >> h, w + h) {
        vector<vector<int>> v(h + 2, vector<int>(w + 2, 4));
        int si = 0, sj = 0;
        for (int i = 1; i <= h; ++i) {
            for (int j = 1; j <= w; ++j) {
                cin >> v[i][j];
                if (v[i][j] == 2) v[si = i][sj = j] = 0;
            }
        }
        function<int(int, int, int)> f = [&](int i, int j, int k) {
            int m = -1;
            if (k > 10) return m;
            int a = 0, b = 1;
            for (int rot = 0; rot < 4; ++rot) {
                swap(a, b);  // 90度回転
                a = -a;
                int s = i + a, t = j + b;
                if (v[s][t] == 1) continue;
                while (!v[s][t]) s += a, t += b;
                if (v[s][t] == 3) return k;
                if (v[s][t] == 4) continue;
                v[s][t] = 0;
                int r = f(s - a, t - b, k + 1);
                v[s][t] = 1;
                if (m == -1 || r < m) m = r;
            }
            return m;
        };
        cout << f(si, sj, 1) << endl;
    }
    return 0;
}

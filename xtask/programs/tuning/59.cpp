#include <bits/stdc++.h>
using namespace std;

int n, m;
int g[25][25];
pair<int, int> mov[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int main()
{
    int best = 11;
    while (cin >> m >> n && n)
    {
        int x0 = 0, y0 = 0;
        for (int i = 0; i < n; i ++ )
            for (int j = 0; j < m; j ++ )
            {
                cin >> g[i][j];
                if (g[i][j] == 2) x0 = i, y0 = j;
            }

        auto dfs = [&](auto &&self, int x, int y, int u) -> void
        {
            if (u >= best) return;
            for (auto [p, q] : mov)
            {
                int a = x + p, b = y + q;
                auto st = [&] { return a < 0 || a >= n || b < 0 || b >= m ? -1 : g[a][b]; };
                if (st() == 1) continue;
                while (st() == 0 || st() == 2) a += p, b += q;
                if (st() == 3) best = min(best, u);
                if (st() == 1)
                {
                    g[a][b] = 0;
                    self(self, a - p, b - q, u + 1);
                    g[a][b] = 1;  // 恢复现场
                }
            }
        };
        dfs(dfs, x0, y0, 1);

        cout << (best > 10 ? -1 : best) << '\n';
    }
    return 0;
}

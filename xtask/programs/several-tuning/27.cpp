#include <cstdio>
#include <cstring>
using namespace std;

int tu[23][23];
int n, m;
int zuiyou;
const int fangxiang[4][2] = { {1, 0}, {-1, 0}, {0, 1}, {0, -1} };

void shensou(int x, int y, int cishu)
{
    for (int k = 0; k < 4; ++k)
    {
        int i = x, j = y;
        int di = fangxiang[k][0], dj = fangxiang[k][1];
        if (tu[i + di][j + dj] == 1)
            continue;
        //一直滑
        do
        {
            i += di;
            j += dj;
        } while (tu[i][j] == 0 || tu[i][j] == 2);
        if (tu[i][j] == 3 && cishu < zuiyou)
            zuiyou = cishu;
        if (tu[i][j] == 1)
        {
            tu[i][j] = 0;
            //剪枝
            if (cishu + 1 >= zuiyou)
                continue;
            shensou(i - di, j - dj, cishu + 1);
            tu[i][j] = 1;
        }
    }
}

int main()
{
    while (scanf("%d%d", &m, &n) && n && m)
    {
        int x, y;
        //4 表示边界
        for (int i = 0; i <= n; ++i)
            for (int j = 0; j <= m; ++j)
                tu[i][j] = 4;
        for (int i = 1; i <= n; ++i)
            for (int j = 1; j <= m; ++j)
            {
                scanf("%d", &tu[i][j]);
                if (tu[i][j] == 2)
                {
                    x = i;
                    y = j;
                }
            }
        zuiyou = 11;
        shensou(x, y, 1);
        printf("%d\n", zuiyou < 11 ? zuiyou : -1);
    }
    return 0;
}

#include <iostream>
#include <cstring>
using namespace std;
#define MAXN 24
int G[MAXN][MAXN];   // -1 : outside
int n, m, res;
int dir[4][2] = {{-1,0},{1,0},{0,-1},{0,1}};

void go(int r, int c, int cnt)
{
    if(cnt >= 10 || cnt >= res)
        return;
    for(int k = 0; k < 4; ++k)
    {
        int a = r, b = c;
        while(G[a+dir[k][0]][b+dir[k][1]] == 0)
        {
            a += dir[k][0];
            b += dir[k][1];
        }
        int &t = G[a+dir[k][0]][b+dir[k][1]];
        if(t == 3)
        {
            if(cnt + 1 < res)
                res = cnt + 1;
        }
        else if(t == 1 && (a != r || b != c))
        {
            t = 0;
            go(a, b, cnt + 1);
            t = 1;
        }
    }
}

int main()
{
    memset(G, -1, sizeof(G));
    while(cin >> m >> n, m || n)
    {
        int r0, c0;
        for(int i = 1; i <= n; ++i)
        {
            for(int j = 1; j <= m; ++j)
            {
                cin >> G[i][j];
                if(G[i][j] == 2)
                {
                    r0 = i;
                    c0 = j;
                    G[i][j] = 0;
                }
            }
        }
        res = 99;
        go(r0, c0, 0);
        if(res == 99)
            cout << -1 << endl;
        else
            cout << res << endl;
    }
    return 0;
}

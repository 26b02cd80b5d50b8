#include <cstdio>
#define FOR(i,a,b) for(int i=(a);i<(b);++i)
#define IN(r,c) ((r)>=0&&(r)<R&&(c)>=0&&(c)<C)

int R, C, lim;
int s[20][20];
int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};

bool ida(int r, int c, int dep)
{
    if (dep == lim) return false;
    FOR(k,0,4)
    {
        int cr = r, cc = c;
        while (IN(cr + dr[k], cc + dc[k]) && s[cr + dr[k]][cc + dc[k]] != 1)
        {
            cr += dr[k];
            cc += dc[k];
            if (s[cr][cc] == 3) return true;
        }
        int br = cr + dr[k], bc = cc + dc[k];
        if (!IN(br, bc)) continue;
        if (cr == r && cc == c) continue;
        s[br][bc] = 0;
        if (ida(cr, cc, dep + 1)) return true;
        s[cr][cc] = 1;
    }
    return false;
}

int main()
{
    while (scanf("%d%d", &C, &R) != EOF && C)
    {
        int r0 = 0, c0 = 0;
        FOR(i,0,R) FOR(j,0,C)
        {
            scanf("%d", &s[i][j]);
            if (s[i][j] == 2) r0 = i, c0 = j;
        }
        for (lim = 1; lim <= 10; ++lim)
            if (ida(r0, c0, 0)) break;
        printf("%d\n", lim <= 10 ? lim : -1);
    }
    return 0;
}

#include <iostream>
#include <queue>
#include <cstring>
using namespace std;

struct node
{
    int x, y, step;
    char mp[20][20];
};
int n, m;
int to[4][2] = {{1,0},{-1,0},{0,1},{0,-1}};

int bfs(node st)
{
    queue<node> Q;
    Q.push(st);
    while(!Q.empty())
    {
        node now = Q.front(); Q.pop();
        if(now.step >= 10) return -1;
        for(int i = 0; i < 4; i++)
        {
            int x = now.x + to[i][0], y = now.y + to[i][1], c = 0;
            while(x >= 0 && y >= 0 && x < n && y < m && now.mp[x][y] != '1')
            {
                if(now.mp[x][y] == '3') return now.step;
                x += to[i][0]; y += to[i][1]; c++;
            }
            if(c == 0 || x < 0 || y < 0 || x >= n || y >= m) continue;
            node nx = now;
            nx.x = x - to[i][0];
            nx.y = y - to[i][1];
            nx.step = now.step + 1;
            Q.push(nx);
        }
    }
    return -1;
}

int main()
{
    while(cin >> m >> n && n)
    {
        node st;
        memset(&st, 0, sizeof(st));
        for(int i = 0; i < n; i++)
            for(int j = 0; j < m; j++)
            {
                cin >> st.mp[i][j];
                if(st.mp[i][j] == '2') { st.x = i; st.y = j; }
            }
        cout << st.x << " " << st.y << endl;
        cout << bfs(st) << endl;
    }
    return 0;
}

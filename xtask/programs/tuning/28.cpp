#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct node
{
    short x, y, step;
    string mp;
};

queue<node> q;
int n, m;
int to[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

bool check(int x, int y)
{
    return x >= 0 && y >= 0 && x < n && y < m;
}

int bfs(node s)
{
    q.push(s);
    while (!q.empty())
    {
        node now = q.front();
        q.pop();
        for (int i = 0; i < 4; i++)
        {
            int x = now.x + to[i][0], y = now.y + to[i][1];
            if (!check(x, y) || now.mp[x * 20 + y] == '1') continue;
            while (check(x, y) && now.mp[x * 20 + y] != '1')
            {
                if (now.mp[x * 20 + y] == '3') return now.step + 1;
                x += to[i][0];
                y += to[i][1];
            }
            if (check(x, y) && now.step < 9)
            {
                node t = now;
                t.mp[x * 20 + y] = '0';
                t.x = x - to[i][0];
                t.y = y - to[i][1];
                t.step++;
                q.push(t);
            }
        }
    }
    return -1;
}

int main()
{
    while (cin >> m >> n, n)
    {
        node s;
        s.step = 0;
        s.mp = string(400, '0');
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
            {
                cin >> s.mp[i * 20 + j];
                if (s.mp[i * 20 + j] == '2')
                    s.x = i, s.y = j;
            }
        cout << bfs(s) << endl;
    }
    return 0;
}

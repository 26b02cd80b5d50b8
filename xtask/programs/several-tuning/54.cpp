#include <iostream>
#include <vector>
using namespace std;

class Curling
{
    int w, h;
    int table[20][20];
    vector<int> brokenRow, brokenCol;
    int shortest;

    void breakBlock(int r, int c)
    {
        table[r][c] = 0;
        brokenRow.push_back(r);
        brokenCol.push_back(c);
    }

    void undo()
    {
        table[brokenRow.front()][brokenCol.front()] = 1;
        brokenRow.pop_back();
        brokenCol.pop_back();
    }

    void visit(int r, int c)
    {
        int used = brokenRow.size();
        if (used >= 10)
            return;
        bool moved = false;
        for (int dr = -1; dr <= 1; dr++)
        {
            for (int dc = -1; dc <= 1; dc++)
            {
                if ((dr == 0) == (dc == 0))
                    continue;
                int i = r + dr;
                int j = c + dc;
                while (i >= 0 && i < h && j >= 0 && j < w)
                {
                    if (table[i][j] == 3 && used + 1 < shortest)
                        shortest = used + 1;
                    if (table[i][j] == 1 && moved)
                    {
                        breakBlock(i, j);
                        visit(i - dr, j - dc);
                        undo();
                        break;
                    }
                    if (table[i][j] == 1 || table[i][j] == 3)
                        break;
                    moved = true;
                    i += dr;
                    j += dc;
                }
            }
        }
    }

public:
    bool runOne()
    {
        cin >> w >> h;
        if (w == 0)
            return false;
        int start = 0;
        for (int k = 0; k < w * h; k++)
        {
            cin >> table[k / w][k % w];
            if (table[k / w][k % w] == 2)
                start = k;
        }
        shortest = 999;
        visit(start / w, start % w);
        cout << (shortest == 999 ? -1 : shortest) << endl;
        return true;
    }
};

int main()
{
    Curling c;
    while (c.runOne())
    {
    }
    return 0;
}

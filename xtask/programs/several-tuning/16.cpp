#include <iostream>
using namespace std;

#define UP 0
#define DOWN 1
#define LEFT 2
#define RIGHT 3

int maze[30][30];
int rows, cols;
int answer;

void moveOne(int &r, int &c, int direction)
{
    switch (direction)
    {
    case UP:
        r--;
        break;
    case DOWN:
        r++;
    case LEFT:
        c--;
        break;
    case RIGHT:
        c++;
        break;
    }
}

void play(int r, int c, int throws)
{
    if (throws == 10)
        return;
    for (int d = UP; d <= RIGHT; d++)
    {
        int curR = r, curC = c;
        while (true)
        {
            int lastR = curR, lastC = curC;
            moveOne(curR, curC, d);
            // fell off the board
            if (curR < 0 || curC < 0 || curR >= rows || curC > cols)
                break;
            if (maze[curR][curC] == 3)
            {
                answer = throws + 1;
                break;
            }
            if (maze[curR][curC] == 1)
            {
                if (lastR != r || lastC != c)
                {
                    maze[curR][curC] = 0;
                    play(lastR, lastC, throws + 1);
                    maze[curR][curC] = 1;
                }
                break;
            }
        }
    }
}

int main()
{
    cin >> cols >> rows;
    while (cols != 0)
    {
        int startR = 0, startC = 0;
        for (int i = 0; i < rows; i++)
        {
            for (int j = 0; j < cols; j++)
            {
                cin >> maze[i][j];
                if (maze[i][j] == 2)
                {
                    startR = i;
                    startC = j;
                }
            }
        }
        answer = -1;
        play(startR, startC, 0);
        cout << answer << endl;
        cin >> cols >> rows;
    }
    return 0;
}

#include <iostream>
#include <algorithm>
using namespace std;

enum Cell { VACANT = 0, BLOCK = 1, START = 2, GOAL = 3, OUTSIDE = 4 };
const int MAX_THROW = 10;
const int DX[4] = { 0, 0, -1, 1 };
const int DY[4] = { -1, 1, 0, 0 };

int width, height;
int board[20][20];

int cellAt( int x, int y )
{
    if ( x < 0 || width <= x ) return OUTSIDE;
    if ( y < 0 || height <= y ) return OUTSIDE;
    return board[y][x];
}

void backtrack( int x, int y, int throws, int& answer )
{
    if ( throws >= MAX_THROW ) return;

    for ( int dir = 0; dir < 4; ++dir ) {
        int stopX = x, stopY = y;
        int ahead;
        // 止まるまで進める
        while ( ( ahead = cellAt( stopX + DX[dir], stopY + DY[dir] ) ) == VACANT || ahead == START ) {
            stopX += DX[dir];
            stopY += DY[dir];
        }

        if ( ahead == OUTSIDE ) continue;
        if ( ahead == GOAL ) {
            answer = min( answer, throws + 1 );
            return;
        }
        if ( stopX == x || stopY == y ) continue;

        board[stopY + DY[dir]][stopX + DX[dir]] = VACANT;
        backtrack( stopX, stopY, throws + 1, answer );
        board[stopY + DY[dir]][stopX + DX[dir]] = BLOCK;
    }
}

int main()
{
    while ( cin >> width >> height, width != 0 ) {
        int startX = -1, startY = -1;
        for ( int y = 0; y < height; ++y ) {
            for ( int x = 0; x < width; ++x ) {
                cin >> board[y][x];
                if ( board[y][x] == START ) {
                    startX = x;
                    startY = y;
                }
            }
        }
        int answer = MAX_THROW + 1;
        backtrack( startX, startY, 0, answer );
        cout << ( answer <= MAX_THROW ? answer : -1 ) << endl;
    }
    return 0;
}

#include <iostream>
#include <string>
#include <vector>
using namespace std;

int w, h;
const int di[] = {0, 1, 0, -1};
const int dj[] = {1, 0, -1, 0};

int rec(vector<string> &b, int i, int j, int hi, int hj, int left) {
    if (hi >= 0) b[hi][hj] = '0';
    if (left < 0) return 100;
    int res = 100;
    for (int k = 0; k < 4; k++) {
        int p = i + di[k], q = j + dj[k];
        for (int n = 0; p >= 0 && p < h && q >= 0 && q < w; n++) {
            if (b[p][q] == '3') return 1;
            if (b[p][q] == '1') {
                if (n) res = min(res, 1 + rec(b, p - di[k], q - dj[k], p, q, left - 1));
                break;
            }
            p += di[k];
            q += dj[k];
        }
    }
    return res;
}

int main() {
    vector<string> b;
    while (cin >> w >> h, w) {
        int si = 0, sj = 0;
        for (int i = 0; i < h; i++) {
            string line;
            for (int j = 0; j < w; j++) {
                char c;
                cin >> c;
                if (c == '2') si = i, sj = j;
                line += c;
            }
            b.push_back(line);
        }
        int res = rec(b, si, sj, -1, -1, 10);
        cout << (res >= 100 ? -1 : res) << endl;
    }
    return 0;
}

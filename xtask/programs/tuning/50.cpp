#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct S {
  string b;
  int p, t;
};

int main() {
  int w, h;
  while (cin >> w >> h, w) {
    const int L = w + 2;
    S s;
    s.b = string(L * (h + 2), 'x');
    for (int i = 1; i <= h; i++)
      for (int j = 1; j <= w; j++) cin >> s.b[i * L + j];
    s.p = s.b.find('2');
    s.b[s.p] = '0';
    s.t = 0;

    const int step[] = {-L, -1, 1, L};
    int ans = -1;
    queue<S> Q;
    for (Q.push(s); !Q.empty() && ans < 0; Q.pop()) {
      const S now = Q.front();
      S nx = now;
      for (int i = 0; i < 4; i++) {
        int p = now.p;
        while (now.b[p + step[i]] == '0') p += step[i];
        char c = now.b[p + step[i]];
        if (c == '3') ans = now.t + 1;
        if (c != '1' || p == now.p) continue;
        nx.b[p + step[i]] = '0';
        nx.p = p;
        nx.t = now.t + 1;
        if (nx.t < 10) Q.push(nx);
      }
    }
    cout << ans << endl;
  }
  return 0;
}

#include <string>
#include <vector>
using namespace std;

#define FOR(i,a,b) for(int i=(a);i<(b);++i)
#define REP(i,n) FOR(i,0,n)
#define SZ(x) ((int)(x).size())

class BichromePainting {
public:
  string isThatPossible(vector <string> board, int k) {
    int N = SZ(board);
    bool upd;
    do {
      upd = false;
      REP(y, N - k + 1) {
        REP(x, N - k) {
          int mask = 0;
          FOR(i, y, y + k) FOR(j, x, x + k) {
            if (board[i][j] == 'W') mask |= 1;
            if (board[i][j] == 'B') mask |= 2;
          }
          if (mask == 1 || mask == 2) {
            FOR(i, y, y + k) board[i].replace(x, k, k, '?');
            upd = true;
          }
        }
      }
    } while (upd);
    REP(i, N) if (board[i].find('B') != string::npos) return "Impossible";
    return "Possible";
  }
};

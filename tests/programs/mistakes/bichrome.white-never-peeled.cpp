#include <iostream>
using namespace std;

int main()
{
    int cases;
    cin >> cases;
    for (int tc = 0; tc < cases; tc++)
    {
        int n, k;
        cin >> n >> k;
        int grid[n][n];
        for (int r = 0; r < n; r++)
        {
            for (int c = 0; c < n; c++)
            {
                char ch;
                cin >> ch;
                grid[r][c] = (ch == 'B');
            }
        }
    again:
        for (int r = 0; r + k <= n; r++)
        {
            for (int c = 0; c + k <= n; c++)
            {
                int cnt[3] = {0, 0, 0};
                for (int t = 0; t < k * k; t++)
                    cnt[grid[r + t / k][c + t % k]]++;
                if (cnt[2] == k * k)
                    continue;
                if (cnt[0] == 0)
                {
                    for (int t = 0; t < k * k; t++)
                        grid[r + t / k][c + t % k] = 2;
                    goto again;
                }
            }
        }
        int black = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (grid[r][c] == 1)
                    black++;
        if (black == 0)
            cout << "Possible" << endl;
        else
            cout << "Impossible" << endl;
    }
    return 0;
}

#include <bits/stdc++.h>
using namespace std;

int N, K;
bitset<20> goal[20], cur[20];
bool st[20][20], tmp[20][20];

void rot() {
	for (int i = 0; i < K; i++) for (int j = 0; j < K; j++) tmp[j][K - 1 - i] = st[i][j];
	memcpy(st, tmp, sizeof st);
}

void press(int x, int y) {
	for (int i = 0; i < K; i++) for (int j = 0; j < K; j++) {
		if (st[i][j] && !goal[x + i][y + j]) return;
	}
	for (int i = 0; i < K; i++) for (int j = 0; j < K; j++) {
		cur[x + i][y + j] = st[i][j];
	}
}

int main() {
	cin.tie(0)->sync_with_stdio(0);
	int T; cin >> T;
	while (T--) {
		cin >> N;
		for (int i = 0; i < N; i++) {
			string s; cin >> s;
			goal[i].reset(); cur[i].reset();
			for (int j = 0; j < N; j++) goal[i][j] = s[j] == '*';
		}
		cin >> K;
		for (int i = 0; i < K; i++) {
			string s; cin >> s;
			for (int j = 0; j < K; j++) st[i][j] = s[j] == '*';
		}
		for (int r = 0; r < 4; r++) {
			for (int x = 0; x <= N - K; x++) for (int y = 0; y <= N - K; y++) press(x, y);
			rot();
		}
		cout << (equal(goal, goal + N, cur) ? "YES" : "NO") << "\n";
	}
}

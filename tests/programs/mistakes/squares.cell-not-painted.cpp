#include<bits/stdc++.h>
#define fi first
#define se second
#define For(i,l,r) for(int i=(l);i<=(r);i++)
using namespace std;
typedef pair<int,int> pii;
int n,m,A[55][55],B[55][55];
vector<pii> v;
inline int read(){
	int x=0;char c=getchar();
	while(!isdigit(c))c=getchar();
	while(isdigit(c))x=x*10+c-'0',c=getchar();
	return x;
}
int main(){
	n=read(),m=read();
	For(i,1,n)For(j,1,m)A[i][j]=read();
	For(i,1,n-1)For(j,1,m-1){
		if(A[i][j]+A[i][j+1]+A[i+1][j]+A[i+1][j+1]==4){
			B[i][j]=B[i][j+1]=1;
			B[i+1][j]=B[i+1][j]=1;
			v.push_back(pii(i,j));
		}
	}
	For(i,1,n)For(j,1,m)if(A[i][j]!=B[i][j]){
		puts("-1");
		return 0;
	}
	printf("%d\n",(int)v.size());
	for(pii p:v)printf("%d %d\n",p.fi,p.se);
	return 0;
}

#include<stdio.h>
#include<string.h>
char mp[25][25];
int vis[25][25];
int n,k;
int judge(int x,int y){
    int b=0,w=0;
    for(int i=x;i<x+k;i++){
        for(int j=y;j<y+k;j++){
            if(vis[i][j])continue;
            if(mp[i][j]=='B')b++;
            else w++;
        }
    }
    if(b&&w)return 0;
    return b+w>0;
}
int main(){
    int T;
    scanf("%d",&T);
    while(T--){
        scanf("%d %d",&n,&k);
        memset(vis,0,sizeof(n));
        for(int i=1;i<=n;i++)scanf("%s",mp[i]+1);
        int flag=1;
        while(flag){
            flag=0;
            for(int i=1;i+k-1<=n;i++){
                for(int j=1;j+k-1<=n;j++){
                    if(judge(i,j)){
                        flag=1;
                        for(int x=0;x<k;x++)
                            for(int y=0;y<k;y++)
                                vis[i+x][j+y]=1;
                    }
                }
            }
        }
        int ok=1;
        for(int i=1;i<=n;i++)
            for(int j=1;j<=n;j++)
                if(!vis[i][j]&&mp[i][j]=='B')ok=0;
        printf("%s\n",ok?"Possible":"Impossible");
    }
    return 0;
}

// Contest code uses these to ask for a larger stack, which is not to be had here.
#pragma once

typedef unsigned long long rlim_t;
struct rlimit {
  rlim_t rlim_cur, rlim_max;
};
enum { RLIMIT_STACK = 3, RLIMIT_AS = 9 };
const rlim_t RLIM_INFINITY = -1;

inline int getrlimit(int, rlimit *limit) { return *limit = {RLIM_INFINITY, RLIM_INFINITY}, 0; }
inline int setrlimit(int, const rlimit *) { return 0; }

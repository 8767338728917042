// Comes before every program, in C and in C++. It takes few names, since a program may use any that it has not asked for.
#pragma once

#include <stdio.h>

#define __int64 long long

#ifdef __cplusplus
#include <sizes.h>

// With GCC, the iterator of a `std::array` is a pointer.
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY

extern "C"
#endif
char *gets(char *);

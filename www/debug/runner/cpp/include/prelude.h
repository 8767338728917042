// Comes before every program.
#pragma once

// People name coordinates so, and whether that meets a Bessel function depends on the judge's headers.
#define y0 __bessel_y0
#define y1 __bessel_y1
#include <math.h>
#undef y0
#undef y1
#include <stdio.h>

// With GCC, the iterator of a `std::array` is a pointer.
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY

extern "C" void __peelback_redirect();

// A judge has no such file, so the program would read or print nothing, and fail for no reason that shows.
extern "C" FILE *__wrap_freopen(const char *path, const char *, FILE *stream) {
  if (path && stream != stderr) __peelback_redirect();
  return stream;
}

extern "C" int system(const char *) { return -1; }

extern "C" char *gets(char *line) {
  int length = 0, sign;
  while ((sign = getchar()) != EOF && sign != '\n') line[length++] = sign;
  line[length] = 0;
  return length > 0 || sign != EOF ? line : nullptr;
}

// There are no threads. Contest code starts one only for a larger stack, so it runs there and then.
extern "C" int __wrap_pthread_create(void **thread, const void *, void *(*work)(void *), void *argument) {
  *thread = thread;
  work(argument);
  return 0;
}

extern "C" int __wrap_pthread_join(void *, void **) { return 0; }

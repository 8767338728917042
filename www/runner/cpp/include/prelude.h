// Comes before every program.
#pragma once

// People name coordinates so, and whether that meets a Bessel function depends on the judge's headers.
#define y0 __bessel_y0
#define y1 __bessel_y1
#include <math.h>
#undef y0
#undef y1

// There are no threads. Contest code starts one only for a larger stack, so it runs there and then.
extern "C" int __wrap_pthread_create(void **thread, const void *, void *(*work)(void *), void *argument) {
  *thread = thread;
  work(argument);
  return 0;
}

extern "C" int __wrap_pthread_join(void *, void **) { return 0; }

// What contest code expects of the judge's system, and WebAssembly lacks. Every program links this.

#include <cstdio>

extern "C" {
void __peelback_redirect();

// A judge has no such file, so the program would read or print nothing, and fail for no reason that shows.
FILE *__wrap_freopen(const char *path, const char *, FILE *stream) {
  if (path && stream != stderr) __peelback_redirect();
  return stream;
}

__attribute__((weak)) int system(const char *) { return -1; }

__attribute__((weak)) char *gets(char *line) {
  int length = 0, sign;
  while ((sign = getchar()) != EOF && sign != '\n') line[length++] = sign;
  line[length] = 0;
  return length > 0 || sign != EOF ? line : nullptr;
}

// There are no threads. Contest code starts one only for a larger stack, so it runs there and then.
int __wrap_pthread_create(void **thread, const void *, void *(*work)(void *), void *argument) {
  *thread = thread;
  work(argument);
  return 0;
}

int __wrap_pthread_join(void *, void **) { return 0; }
}

// Sizes have 32 bits here and 64 at the judge. `widenSizes` in dialect.ts makes a program use these in their place.
#pragma once

#include <stdio.h>

namespace peelback {
typedef unsigned long long wide_size;

// `size->*wide` is a size in 64 bits. No real size is near the top of 32, so such a one is `npos`, and stays all ones.
constexpr struct Wide {} wide;
constexpr wide_size operator->*(size_t size, Wide) { return (long)size; }
// A cast binds more tightly than `->*`, so it may have come first.
constexpr long long operator->*(long long cast, Wide) { return cast == size_t(-1) ? -1 : cast; }
// Other functions of the same names give iterators and the like, which pass through.
template <class T> constexpr T operator->*(T &&other, Wide) { return static_cast<T &&>(other); }

// At the judge, each integer goes to `printf` in 64 bits, so `%d` and `%lld` both print a size. Here an argument of the
// wrong width would shift all that follow it. This lays the arguments out as their format expects them.
template <size_t COUNT> struct Arguments {
  alignas(16) char bytes[16 * COUNT + 16];
  size_t length = 0;
  const char *format;
  bool is_in_conversion = false;

  template <class... T> Arguments(const char *format, T... values) : format(format) { (add(values), ...); }

  // Goes to the next place in the format that takes an argument, and returns whether that has 64 bits.
  bool advance() {
    for (int ells = 0; *format;) {
      const char sign = *format++;
      if (sign == '%') {
        is_in_conversion = !is_in_conversion;
      } else if (is_in_conversion) {
        ells += sign == 'l' ? 1 : sign == 'j' ? 2 : 0;
        is_in_conversion = __builtin_strchr("-+ #.*0123456789hlLjzt", sign);
        if (sign == '*' || !is_in_conversion) return ells > 1;
      }
    }
    return false;
  }

  template <class T> void add(T value) {
    const bool is_wide = advance();
    if constexpr (__is_same(T, float)) put<double>(value);
    else if constexpr (!__is_integral(T) && !__is_enum(T)) put(value);
    else if (!is_wide) put((int)value);
    else if (sizeof(T) > 4 || __is_same(T, long)) put((long long)value);
    else put<long long>((unsigned)value);
  }

  template <class T> void put(T value) {
    length = (length + alignof(T) - 1) / alignof(T) * alignof(T);
    __builtin_memcpy(bytes + length, &value, sizeof value);
    length += sizeof value;
  }
};

template <class... T> int fprintf(FILE *file, const char *format, T... values) {
  return vfprintf(file, format, Arguments<sizeof...(T)>(format, values...).bytes);
}
template <class... T> int sprintf(char *text, const char *format, T... values) {
  return vsprintf(text, format, Arguments<sizeof...(T)>(format, values...).bytes);
}
template <class... T> int printf(const char *format, T... values) { return peelback::fprintf(stdout, format, values...); }
}  // namespace peelback

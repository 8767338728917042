// The C++ library that comes with this clang was built without optimization, and its streams are thirty times slower
// than a judge's. A right program would run out of time on them. The build compiles this, and every program links it.

#include <charconv>
#include <cstdio>
#include <iostream>
#include <string>

// The linker keeps the first copy of each, which is this one.
template class std::basic_string<char>;
template class std::basic_streambuf<char>;
template class std::basic_ios<char>;
template class std::basic_istream<char>;
template class std::basic_ostream<char>;

namespace {
// Standard input or output, with no buffer but that of stdio, so that a program may mix the two.
struct Standard : std::streambuf {
  int underflow() override { return ungetc(getchar_unlocked(), stdin); }
  int uflow() override { return getchar_unlocked(); }
  int pbackfail(int sign) override { return ungetc(sign, stdin); }
  int overflow(int sign) override { return sign == EOF ? 0 : putchar_unlocked(sign); }
  int sync() override { return fflush(stdout); }
  std::streamsize xsputn(const char *text, std::streamsize count) override {
    return count == 1 ? putchar_unlocked(*text) != EOF : fwrite(text, 1, count, stdout);
  }
};

Standard *standard;

__attribute__((constructor(101))) void install() {
  std::cin.rdbuf(standard = new Standard);
  std::cout.rdbuf(standard);
}

// Whether a stream is a standard one, with no format that calls for the library's own code.
bool is_plain(std::ios &stream) {
  const auto usual = std::ios::skipws | std::ios::dec;
  const auto heeded = usual | std::ios::basefield | std::ios::showpos;
  return stream.rdbuf() == standard && stream.good() && stream.width() == 0 && (stream.flags() & heeded) == usual;
}

template <class Number> std::istream &read(std::istream &in, Number &number) {
  char text[32], *end = text;
  int sign = getchar_unlocked();
  while (sign == ' ' || (sign >= '\t' && sign <= '\r')) sign = getchar_unlocked();
  for (; end < std::end(text) && ((sign >= '0' && sign <= '9') || (sign == '-' && end == text)); sign = getchar_unlocked())
    *end++ = sign;
  if (ungetc(sign, stdin) == EOF) in.setstate(std::ios::eofbit);
  const auto error = std::from_chars(text, end, number).ec;
  if (error == std::errc::result_out_of_range) number = std::numeric_limits<Number>::max();
  if (error == std::errc::invalid_argument && sign != EOF) number = 0;
  if (error != std::errc()) in.setstate(std::ios::failbit);
  return in;
}

template <class Number> std::ostream &write(std::ostream &out, Number number) {
  char text[32];
  standard->sputn(text, std::to_chars(text, std::end(text), number).ptr - text);
  return out;
}
}  // namespace

// These stand in for `>>` and `<<`, by their mangled names. flags.js has the linker call them.
#define STAND_IN(Stream, Argument, name, fast)                           \
  extern "C" Stream &__real_##name(Stream &, Argument);                  \
  extern "C" Stream &__wrap_##name(Stream &stream, Argument number) {    \
    return is_plain(stream) ? fast(stream, number) : __real_##name(stream, number); \
  }
#define NUMBER(Number, code)                                                                     \
  STAND_IN(std::istream, Number &, _ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER##code, read) \
  STAND_IN(std::ostream, Number, _ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsE##code, write)

NUMBER(int, i)
NUMBER(long long, x)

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
// What `cin` and `cout` go through. They share the buffers of stdio until a program calls `sync_with_stdio(false)`.
FILE *input = stdin, *output = stdout;

struct Standard : std::streambuf {
  int underflow() override { return ungetc(getc_unlocked(input), input); }
  int uflow() override { return getc_unlocked(input); }
  int pbackfail(int sign) override { return ungetc(sign, input); }
  int overflow(int sign) override { return sign == EOF ? 0 : putc_unlocked(sign, output); }
  int sync() override { return fflush(output); }
  std::streamsize xsputn(const char *text, std::streamsize count) override {
    return count == 1 ? putc_unlocked(*text, output) != EOF : fwrite(text, 1, count, output);
  }
};

// The sizes of the judge's buffers decide what becomes of a program that mixes the two kinds of stream.
const size_t STDIO_BUFFER = 4096, STREAM_BUFFER = 8192;

FILE *buffered(FILE *file, size_t size) {
  // The C library keeps 8 of the bytes for itself.
  setvbuf(file, new char[size + 8], _IOFBF, size + 8);
  return file;
}

Standard *standard;

__attribute__((constructor(101))) void install() {
  buffered(stdin, STDIO_BUFFER);
  buffered(stdout, STDIO_BUFFER);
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
  if (in.tie() && output != stdout) fflush(output);
  char text[32], *end = text;
  int sign = getc_unlocked(input);
  while (sign == ' ' || (sign >= '\t' && sign <= '\r')) sign = getc_unlocked(input);
  for (; end < std::end(text) && ((sign >= '0' && sign <= '9') || (sign == '-' && end == text)); sign = getc_unlocked(input))
    *end++ = sign;
  if (ungetc(sign, input) == EOF) in.setstate(std::ios::eofbit);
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

extern "C" bool __peelback_keeps_sync();

// This stands in for `sync_with_stdio`. As in GCC's library, the streams get buffers of their own.
extern "C" bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool sync) {
  const bool was_synced = output == stdout;
  if (was_synced && !sync && !__peelback_keeps_sync()) {
    input = buffered(fdopen(0, "r"), STREAM_BUFFER);
    output = buffered(fdopen(1, "w"), STREAM_BUFFER);
  }
  return was_synced;
}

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

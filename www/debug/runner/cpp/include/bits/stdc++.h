// GCC's header of everything, for libc++, with those of GCC's extensions that contest code uses.
#pragma once

#include <algorithm>
#include <any>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

_LIBCPP_BEGIN_NAMESPACE_STD
template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : std::__gcd<T>(b, a % b); }
template <class T> constexpr int __lg(T n) { return 63 - __builtin_clzll(n); }

// `basic_string<int>` serves as a list.
template <class T> struct char_traits {
  typedef T char_type;
  static constexpr void assign(T &to, const T &from) { to = from; }
  static constexpr T *assign(T *to, size_t count, T value) { return fill_n(to, count, value), to; }
  static constexpr T *copy(T *to, const T *from, size_t count) { return copy_n(from, count, to), to; }
  static T *move(T *to, const T *from, size_t count) { return (T *)memmove(to, from, count * sizeof(T)); }
  static constexpr bool eq(T a, T b) { return a == b; }
  static constexpr bool lt(T a, T b) { return a < b; }
};

// Where `size_t` has 64 bits, it can be compared with `1ULL`.
template <class A, class B>
using if_sizes = enable_if_t<is_same<pair<A, B>, pair<size_t, uint64_t>>() || is_same<pair<B, A>, pair<size_t, uint64_t>>(), uint64_t>;
template <class A, class B> constexpr if_sizes<A, B> min(A a, B b) { return a < b ? a : b; }
template <class A, class B> constexpr if_sizes<A, B> max(A a, B b) { return a < b ? b : a; }

#if __cplusplus >= 202002L
// `cin >> s + 1` was legal until C++20.
template <class T>
  requires is_same_v<remove_cvref_t<T>, char *>
istream &operator>>(istream &in, T &&chars) {
  string word;
  if (in >> word) strcpy(chars, word.c_str());
  return in;
}
#endif
_LIBCPP_END_NAMESPACE_STD

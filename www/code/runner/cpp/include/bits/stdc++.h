// GCC's header of everything, for libc++, with those of GCC's extensions that contest code uses.
#pragma once

#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfenv>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <clocale>
#include <cmath>
#include <compare>
#include <complex>
#include <concepts>
#include <condition_variable>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <cwctype>
#include <deque>
#include <exception>
#include <expected>
#include <format>
#include <forward_list>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <memory_resource>
#include <mutex>
#include <new>
#include <numbers>
#include <numeric>
#include <optional>
#include <print>
#include <queue>
#include <random>
#include <ranges>
#include <ratio>
#include <regex>
#include <set>
#include <source_location>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <type_traits>
#include <typeindex>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
#include <version>

_LIBCPP_BEGIN_NAMESPACE_STD
template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : std::__gcd<T>(b, a % b); }
template <class T> constexpr int __lg(T n) { return 63 - __builtin_clzll(n); }

typedef vector<bool>::reference _Bit_reference;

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

// `size_t` and `ptrdiff_t` are other types at each judge, so any integer of the same sign may be of their type.
template <class A, class B>
constexpr bool __may_be_same = is_integral<B>() && !is_same<A, B>() && is_same<A, conditional_t<is_signed<B>::value, ptrdiff_t, size_t>>();
template <class A, class B> using if_sizes = enable_if_t<__may_be_same<A, B> || __may_be_same<B, A>, common_type_t<A, B>>;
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

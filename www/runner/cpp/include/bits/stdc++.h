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

namespace std {
template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : std::__gcd<T>(b, a % b); }
template <class T> constexpr int __lg(T n) { return 63 - __builtin_clzll(n); }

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
}  // namespace std

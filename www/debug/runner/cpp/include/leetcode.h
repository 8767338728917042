// Calls a method of `Solution` as LeetCode does: its arguments and its answer are JSON.
#pragma once
#include <bits/stdc++.h>

namespace peelback {
inline void read(int &number) { std::cin >> number; }
inline void read(std::string &text) { std::cin >> std::quoted(text); }
template <class T> void read(std::vector<T> &list) {
  char sign;
  for (std::cin >> sign; sign != ']'; std::cin >> sign) list.emplace_back(), read(list.back());
}

inline std::string json(bool truth) { return truth ? "true" : "false"; }
inline std::string json(const std::vector<int> &list) {
  std::string text;
  for (int number : list) text += (text.empty() ? "" : ",") + std::to_string(number);
  return "[" + text + "]";
}

template <class T> T &next() {
  T &value = *new T;
  return read(value), value;
}

template <class Solution, class Answer, class... Parameters> void call(Answer (Solution::*method)(Parameters...)) {
  // In braces, the arguments are read in order.
  struct Call {
    Call(decltype(method) method, std::decay_t<Parameters> &...arguments) {
      dprintf(3, "%s", json(((new Solution())->*method)(arguments...)).c_str());
    }
  } call{method, next<std::decay_t<Parameters>>()...};
}
}  // namespace peelback

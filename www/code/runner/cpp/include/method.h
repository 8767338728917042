// Calls a method of a class as LeetCode and TopCoder do. Its arguments are JSON, and so is any answer but a word.
#pragma once
#include <bits/stdc++.h>

namespace peelback {
// The arguments of all the calls. They are read first, since a method may change how `cin` is buffered.
inline std::stringstream input;

inline void read(int &number) { input >> number; }
inline void read(std::string &text) { input >> std::quoted(text); }
template <class T> void read(std::vector<T> &list) {
  char sign;
  for (input >> sign; input && sign != ']'; input >> sign) list.emplace_back(), read(list.back());
}

inline std::string written(bool truth) { return truth ? "true" : "false"; }
inline std::string written(const std::string &word) { return word; }
inline std::string written(const std::vector<int> &list) {
  std::string text;
  for (int number : list) text += (text.empty() ? "" : ",") + std::to_string(number);
  return "[" + text + "]";
}

template <class T> T &next() {
  T &value = *new T;
  return read(value), value;
}

// These only tell the types of a method's parameters.
template <class... Parameters> struct Signature {};
template <class Answer, class... P> Signature<std::decay_t<P>...> signature(Answer (*)(P...));
template <class Class, class Answer, class... P> Signature<std::decay_t<P>...> signature(Answer (Class::*)(P...));
template <class Class, class Answer, class... P> Signature<std::decay_t<P>...> signature(Answer (Class::*)(P...) const);

template <class Method, class... Parameters> void call(Signature<Parameters...>, Method method) {
  // In braces, the arguments are read in order.
  struct Call {
    Call(Method method, Parameters &...arguments) { dprintf(3, "%s\n", written(method(arguments...)).c_str()); }
  };
  input << std::cin.rdbuf();
  while (!(input >> std::ws).eof()) Call{method, next<Parameters>()...};
}
}  // namespace peelback

#define PEELBACK_CALL(Class, method)                              \
  peelback::call(decltype(peelback::signature(&Class::method))(), \
                 [](auto &...arguments) { return (new Class())->method(arguments...); })

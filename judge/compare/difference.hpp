#pragma once

#include <cstddef>
#include <string>

namespace judge::compare {

/// A stretch of one line of a text. Where something is missing, it is empty and lies where that was due.
struct Span {
  std::size_t offset = 0;  ///< In bytes, from 0.
  std::size_t line = 1;
  std::size_t column = 1;  ///< In bytes, from 1.
  std::size_t length = 0;  ///< In bytes.
  bool operator==(const Span&) const = default;
};

/// The first place at which an output departs from the answer. Both strings are one short, printable line.
struct Difference {
  std::string message;  ///< `line 3, token 2: expected "5", got "7"`
  std::string hint;     ///< The likely cause, if one is known: "only letter case differs".
  Span expected;
  Span actual;
};

}  // namespace judge::compare

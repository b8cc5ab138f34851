#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "input/model/values.hpp"
#include "input/read/reader.hpp"
#include "input/read/scanner.hpp"
#include "input/traits/once.hpp"

namespace judge::input {

/// What the parts of the reader share.
struct Reading {
  /// The repetition that is being read, for messages.
  struct Step {
    const Block* block = nullptr;
    std::size_t repetition = 0;
  };

  const Syntax& syntax;
  Scanner scanner;
  Values values;
  BoundObserver* observer = nullptr;
  std::vector<Step> path;
  std::vector<OnceCheck> onces;  ///< Of the open blocks, and the text being read.

  /// As written, and evaluated if that says more: "1..n (1..5)".
  std::string shown(Span written, const std::string& evaluated) const;
  /// Checks a count that the description gives, which may be a range.
  Interval counts_for(const Extent& extent, std::int64_t& first_index) const;
  /// Ends the innermost of `onces`, whose texts start at `offset`.
  void finish_once(std::size_t offset);
  void observe(const Range& range, std::optional<Id> variable, const Integer& value, int scale = 0) const;
};

}  // namespace judge::input

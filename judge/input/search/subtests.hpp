#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "input/description.hpp"
#include "input/model/expression.hpp"

namespace judge::input {

/// The block that repeats a whole test.
struct SubTestBlock {
  Id block = 0;
  std::optional<Id> count;  ///< The t of `t times`; none if the block ends with `until`.
  Integer most;             ///< Repetitions.
};

/// Goes by form and names alone: a count and a block, or a block with `until`, whose repetitions share
/// nothing. Only running a program can show that it answers each on its own.
std::optional<SubTestBlock> subtest_block_of(const Syntax& syntax);
inline bool has_subtests(const Description& description) {
  return subtest_block_of(description.syntax()).has_value();
}

struct SubTest {
  std::size_t first_line = 0;  ///< From 1, in the text that was split.
  std::size_t last_line = 0;
  std::string input;  ///< A whole input with this sub-test alone.
};

/// Reads leniently. Empty if the description has no sub-tests or the input is invalid.
std::vector<SubTest> split_subtests(const Description& description, std::string_view input);

struct Packed {
  std::string input;
  std::size_t subtests = 0;
};

/// One valid input with the sub-tests of these strictly formed ones, in order, from as many of them as fit.
std::optional<Packed> join_subtests(const Description& description, std::span<const Packed> parts);

}  // namespace judge::input

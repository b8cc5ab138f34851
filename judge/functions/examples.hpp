#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compare/options.hpp"
#include "functions/value.hpp"

namespace judge::functions {

/// `Input: nums = [2,7], target = 9` and `Output: [0,1]`, as LeetCode's pages and leetgo's files have them.
struct Example {
  int line = 0;
  std::vector<Value> arguments;
  std::optional<Value> result;
  /// Names, brackets or quotes tell it from the sample of a whole program.
  bool is_plainly_a_call = false;
  std::string unread;            ///< If set, the part that is no value. The example is then of no use.
  bool has_more_output = false;  ///< As in `Output: 2, nums = [1,2,_]`.
};

std::vector<Example> read_examples(std::string_view page);

/// The comparison for a page that takes the answer "in any order". Nothing if it does not.
std::optional<compare::Mode> order_allowed_by(std::string_view page, const std::vector<Example>& examples);
/// The page's own words, if it accepts other answers than the ones that it shows. Else an empty text.
std::string words_for_several_answers(std::string_view page);

}  // namespace judge::functions

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/observer.hpp"
#include "formats/case_writer.hpp"

namespace judge::commands::add {

struct AddedCase {
  std::string problem;
  formats::SavedCase saved;
  std::size_t input_lines = 0;
  std::optional<std::size_t> answer_lines;
  std::string reference;  ///< The solution that gives the answer if the case has none.
};

/// Reads an input and, after a line of three dashes, its answer.
formats::NewCase split_input_and_answer(std::string_view text);

/// Saves the case. One that breaks the description, or contradicts another, is saved with a warning.
AddedCase add_case(const Problem& problem, formats::NewCase test, Observer& observer);

}  // namespace judge::commands::add

#pragma once

#include "input/infer/facts.hpp"

namespace judge::input::infer {

struct WrittenDraft {
  std::string text;
  std::vector<std::string> guessed;
};

/// In the notation, with a comment on each line that has a guess.
WrittenDraft write_draft(const Shape& shape, const Observations& seen, const Facts& facts);

/// A name for each variable: the statement's if it has one, and otherwise one that suits its role.
std::vector<std::string> names_for(const Shape& shape);

}  // namespace judge::input::infer

#pragma once

#include "input/infer/statement.hpp"

namespace judge::input::infer {

/// Gives back the powers and subscripts that a copy of a formula has lost. `prose` is the whole statement's.
void restore_scripts(Statement& statement, Sentence& sentence, const std::string& prose);

}  // namespace judge::input::infer

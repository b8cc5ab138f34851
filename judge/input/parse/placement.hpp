#pragma once

#include "input/model/syntax.hpp"

namespace judge::input {

// The rules that the grammar cannot express: which trait may stand where. Each throws an Error.

void check_field(const Syntax& syntax, const Field& field);
void check_block(const Syntax& syntax, const Block& block);
void check_row(const Syntax& syntax, const Row& row);
void check_choice(const Syntax& syntax, const Choice& choice);
/// Needs the whole description, with `takes_rest_of_line` worked out.
void check_endings(const Syntax& syntax);

}  // namespace judge::input

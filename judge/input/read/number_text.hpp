#pragma once

#include <string>
#include <string_view>

#include "input/model/syntax.hpp"

namespace judge::input {

enum class Spelling { good, not_a_number, plus_sign, leading_zero, negative_zero, wrong_decimals, too_long };

/// Sets `value`, at the field's scale, if the word is spelt as the field and the layout demand.
Spelling parse_number(std::string_view word, const Field& field, bool strict, Integer& value);

/// What was expected in place of a word that is spelt that way.
std::string expected_instead(Spelling spelling, const Field& field);

}  // namespace judge::input

#pragma once

#include <functional>

#include "input/parse/expression_parser.hpp"

namespace judge::input {

/// Reads traits for as long as there are any. `total_of` parses the expression after `of`, the only one in
/// which a field's own names are visible.
Traits parse_traits(Tokens& tokens, ExpressionParser& expressions, const std::function<Expr()>& total_of);

/// The argument of the `decimals` trait of the field being parsed, which its type depends on. Takes no token.
Interval look_ahead_for_decimals(Tokens& tokens, ExpressionParser& expressions);

}  // namespace judge::input

#pragma once

#include <vector>

#include "input/parse/tokens.hpp"

namespace judge::input {

// Each throws an Error that points at the expression of the wrong type.
void expect_number(const Tokens& tokens, const Expr& expr);
void expect_integer(const Tokens& tokens, const Expr& expr);
void expect_member(const Tokens& tokens, const Expr& expr);  ///< What a bag may hold.
void check_operands(const Tokens& tokens, Op op, const std::vector<Expr>& operands, Span whole);

}  // namespace judge::input

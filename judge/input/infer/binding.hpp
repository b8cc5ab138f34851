#pragma once

#include "input/infer/claims.hpp"

namespace judge::input::infer {

/// The term with variables for its names. A name such as x_i may stand for several, so there is one term for
/// each choice that makes sense, and none if a name is unknown. Elements are counted from 1.
std::vector<Term> bind_names(const Term& term, const Claim& claim, const Shape& shape,
                             const Statement& statement);

/// Whether the variable's first subscript counts the repetitions of its block.
bool has_row_subscript(const Shape& shape, int variable);

}  // namespace judge::input::infer

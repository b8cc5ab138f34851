#pragma once

#include "input/model/syntax.hpp"
#include "input/solve/guard_list.hpp"

namespace judge::input {

/// Fills `guards` and `guards_of`. The variables need their bounds.
void derive_guards(Syntax& syntax);

/// Whether the names of a field such as `l r: 1..n sorted` must be drawn one by one, each within its guards.
bool is_drawn_singly(const Syntax& syntax, const Field& field);

void add_field_guards(GuardList& guards, const Field& field);
/// The field's list traits as conditions between its names.
void add_guards_between_names(GuardList& guards, const Field& field);
void add_block_guards(GuardList& guards, const Block& block);
void add_extent_guard(GuardList& guards, const Site& site, const Extent& extent);

}  // namespace judge::input

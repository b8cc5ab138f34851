#pragma once

#include <string>
#include <string_view>

#include "compare/difference.hpp"
#include "compare/ordered.hpp"
#include "compare/unordered.hpp"

namespace judge::compare {

/// The text in quotation marks, clipped and safe to print.
std::string quote(std::string_view text);
/// The place of `part`, which lies within the text that `whole` is about to read.
Span locate(Cursor whole, std::string_view part);

// These take cursors at the start of both texts, and give no hint.
Difference explain(const Cursor& expected, const Cursor& actual, const Mismatch& mismatch,
                   const Rules& rules);
Difference explain(const Cursor& expected, const Cursor& actual, const Leftovers& leftovers, Unit unit);

}  // namespace judge::compare

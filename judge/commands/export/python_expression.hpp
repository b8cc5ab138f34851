#pragma once

#include <string>
#include <string_view>

#include "input/model/syntax.hpp"

/// The parts of a description as Python, for use with embedded/export/reader.py.
namespace judge::commands::exporting::python {

std::string string_literal(std::string_view text);
/// Numbered, so that a name that is declared twice, or is one of Python's, stays apart.
std::string variable_name(const input::Syntax& syntax, input::Id variable);
std::string index_name(const input::Syntax& syntax, input::Id index);
std::string state_name(const input::Syntax& syntax, input::Id state);

std::string expression(const input::Syntax& syntax, const input::Expr& expr);
std::string bounds(const input::Syntax& syntax, const input::Range& range);  ///< "1, n_0"
/// The ranges of a field of numbers, or the lists of pieces of a field of text.
std::string options(const input::Syntax& syntax, const input::Field& field);

}  // namespace judge::commands::exporting::python

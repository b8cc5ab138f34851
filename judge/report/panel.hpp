#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "grade/excerpt.hpp"
#include "report/terminal.hpp"

namespace judge::report {

/// A few numbered lines of an excerpt, each at most `width` columns. A mark is painted, and has a row of
/// carets below it so that it shows without colour.
std::vector<std::string> panel_of(const Terminal& terminal, const grade::Excerpt& excerpt, std::size_t width);

}  // namespace judge::report

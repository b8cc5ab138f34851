#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "input/search/node.hpp"

namespace judge::input::search {

/// Bends an edited tree back into its description: lists get their dictated length, values move to the
/// nearest allowed, and traits are repaired. Returns its text, which may still be invalid, or nothing at a
/// dead end or if more than `max_growth` elements would have to be added.
std::optional<std::string> repair(const Syntax& syntax, const Rule& rule, Node& root, std::size_t max_growth);

}  // namespace judge::input::search

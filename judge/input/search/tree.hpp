#pragma once

#include <optional>
#include <string_view>

#include "input/search/node.hpp"

namespace judge::input::search {

/// Reads leniently. Nothing if the input is invalid.
std::optional<Node> read_tree(const Syntax& syntax, const Rule& root, std::string_view input);

}  // namespace judge::input::search

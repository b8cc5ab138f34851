#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <vector>

#include "input/search/node.hpp"

namespace judge::input::search {

inline constexpr std::size_t no_substitute = std::numeric_limits<std::size_t>::max();

/// The unit of `variable` that a node points at, if it does.
std::optional<std::size_t> unit_pointed_at(const Node& node, std::optional<Id> variable, std::size_t units);
/// The two ends of each edge, if the node is a block of edges whose vertices are the units of `variable`.
Nodes endpoints_in(Node& node, std::optional<Id> variable);

/// For each unit of an axis, the surviving unit that takes its place: itself, else the nearest along the
/// edges of a graph or up a tree of parents, else the nearest by position.
std::vector<std::size_t> substitutes_of(Node& scope, std::optional<Id> variable,
                                        const std::vector<bool>& gone);

}  // namespace judge::input::search

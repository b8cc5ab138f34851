#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "problem/problem.hpp"

namespace judge::suite {

/// Part `number` of `count`, both from 1. Work is dealt out in turn, so the parts are even and repeatable.
struct Shard {
  std::size_t number = 1;
  std::size_t count = 1;

  bool is_whole() const { return count == 1; }
  bool owns(std::size_t position) const { return position % count == number - 1; }
};

/// Reads "2/4".
Shard parse_shard(std::string_view text, const Location& where = {});

/// The indices of the cases, but for the reference's own, whose name, last part or group matches a glob.
/// No globs select all. Throws an Error if the problem has no cases or a glob matches nothing.
std::vector<std::size_t> select_cases(const Problem& problem, const std::vector<std::string>& globs);

}  // namespace judge::suite

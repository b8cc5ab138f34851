#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "input/model/expression.hpp"

namespace judge::input {

enum class Trait {
  distinct,
  sorted,
  descending,
  strictly,
  permutation,
  unique_max,
  unique_min,
  sum,
  total,
  runs,
  once,
  decimals,
  symmetric,
  diagonal,
  tree,
  simple,
  connected,
  directed,
  dag,
  until,
};
inline constexpr std::size_t trait_count = static_cast<std::size_t>(Trait::until) + 1;

enum class Until { none, sentinel, eol, eof };

/// The traits of a field or block, as written. An argument means something only if its trait is there.
struct Traits {
  std::array<std::optional<Span>, trait_count> written;

  Range sum;
  Expr total;  ///< Always Op::number.
  std::optional<Expr> total_of;
  Expr runs;
  std::string once;
  Expr diagonal;
  Until until = Until::none;
  std::string sentinel;

  bool has(Trait trait) const { return written[static_cast<std::size_t>(trait)].has_value(); }
  Span span(Trait trait) const { return written[static_cast<std::size_t>(trait)].value_or(Span{}); }

  bool bars_ties() const { return has(Trait::distinct) || has(Trait::strictly) || has(Trait::permutation); }
  bool is_ordered() const { return has(Trait::sorted) || has(Trait::descending); }
  bool is_directed() const { return has(Trait::directed) || has(Trait::dag); }
  bool is_connected() const { return has(Trait::connected) || has(Trait::tree); }
  bool is_graph() const { return is_directed() || is_connected() || has(Trait::simple); }
};

}  // namespace judge::input

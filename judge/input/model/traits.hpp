#pragma once

#include <bitset>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "input/model/expression.hpp"

namespace judge::input {

/// The traits that code outside their own file asks about.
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
  reachable,
  until,
  in,
  other,
};

enum class Until { none, sentinel, eol, eof };

struct TraitKind;

struct WrittenTrait {
  const TraitKind* kind = nullptr;
  Trait id = Trait::other;
  Span span;
  Range argument;  ///< Both ends are the same unless it takes a range.
};

/// The traits of a field or block, as written.
struct Traits {
  std::vector<WrittenTrait> written;  ///< In the order of the table of traits.
  std::bitset<32> present;

  std::optional<Expr> total_of;
  std::vector<Expr> distinct_keys;  ///< Of a block's `distinct(x, y)`.
  std::string once;
  Until until = Until::none;
  std::string sentinel;

  bool has(Trait trait) const { return present[static_cast<std::size_t>(trait)]; }
  const WrittenTrait& operator[](Trait trait) const;  ///< A blank one if it is not there.
  Span span(Trait trait) const { return (*this)[trait].span; }
  const Expr& argument(Trait trait) const { return (*this)[trait].argument.low; }

  bool bars_ties() const { return has(Trait::distinct) || has(Trait::strictly) || has(Trait::permutation); }
  bool is_ordered() const { return has(Trait::sorted) || has(Trait::descending); }
  bool is_directed() const { return has(Trait::directed) || has(Trait::dag) || has(Trait::reachable); }
  bool is_connected() const { return has(Trait::connected) || has(Trait::tree) || has(Trait::reachable); }
  bool is_graph() const { return is_directed() || is_connected() || has(Trait::simple); }
};

}  // namespace judge::input

#pragma once

#include <cstddef>
#include <string>
#include <tuple>
#include <vector>

#include "input/draw/drawing.hpp"
#include "input/traits/list_check.hpp"

namespace judge::input {

// These fill `list` with `count` elements that meet the field's list traits. False at a dead end.

bool draw_list(Drawing& drawing, const Field& field, const Domain& domain, std::size_t count,
               std::vector<Integer>& list);
bool draw_list(Drawing& drawing, const Field& field, std::size_t count, std::vector<std::string>& list);

template <typename Value>
bool passes(ListCheck check, const Values& values, const std::vector<Value>& list) {
  check.start(values);
  for (const Value& value : list) {
    Element next;
    std::get<Value&>(std::tie(next.number, next.text)) = value;
    if (check.add(std::move(next))) return false;
  }
  return !check.finish();
}

template <typename Value>
bool meets_list_traits(const Drawing& drawing, const Field& field, const std::vector<Value>& list) {
  return passes(ListCheck(field), drawing.values, list);
}

/// What is left of the field's `total` for the values or lengths of a whole list, if that applies.
inline const Integer* allowance_for_list(const Drawing& drawing, const Field& field) {
  const bool applies = field.totals.size() == 1 && !field.traits.total_of;
  return applies ? &drawing.usage.allowances[field.totals[0]] : nullptr;
}

}  // namespace judge::input

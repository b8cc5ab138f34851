#pragma once

#include <algorithm>
#include <functional>

#include "input/traits/trait.hpp"

namespace judge::input {

template <typename Value>
void sort_as_required(std::vector<Value>& list, const Traits& traits) {
  if (traits.has(Trait::sorted)) std::sort(list.begin(), list.end());
  if (traits.has(Trait::descending)) std::sort(list.begin(), list.end(), std::greater<>());
}

}  // namespace judge::input

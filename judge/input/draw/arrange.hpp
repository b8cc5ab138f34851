#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "input/draw/random.hpp"
#include "input/style.hpp"

namespace judge::input {

/// Puts a list into the order of a mode. Modes that repeat elements are skipped unless `may_repeat`.
template <typename Element>
void arrange(std::vector<Element>& list, OrderMode mode, bool may_repeat, Random& random) {
  const std::size_t size = list.size();
  if (size < 2 || mode == OrderMode::as_drawn) return;
  if (mode == OrderMode::all_equal || mode == OrderMode::all_equal_but_one || mode == OrderMode::periodic) {
    if (!may_repeat) return;
    const Element odd_one = list.back();
    const std::size_t period = mode == OrderMode::periodic ? 2 + random.below(3) : 1;
    for (std::size_t at = period; at < size; ++at) list[at] = list[at - period];
    if (mode == OrderMode::all_equal_but_one) list[random.below(size)] = odd_one;
    return;
  }
  std::sort(list.begin(), list.end());
  if (mode == OrderMode::descending) std::reverse(list.begin(), list.end());
  if (mode == OrderMode::nearly_ascending) {
    for (std::size_t swaps = 1 + random.below(3); swaps > 0; --swaps) {
      const std::size_t first = random.below(size);
      std::swap(list[first], list[random.below(size)]);
    }
  }
  if (mode == OrderMode::organ_pipe) {
    std::vector<Element> pipe(size);
    for (std::size_t at = 0; at < size; ++at)
      pipe[at % 2 == 0 ? at / 2 : size - 1 - at / 2] = std::move(list[at]);
    list = std::move(pipe);
  }
}

}  // namespace judge::input

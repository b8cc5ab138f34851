#pragma once

#include <cstddef>
#include <string>

#include "input/search/node.hpp"

namespace judge::input::search {

// Each of these makes a list meet a trait again after an edit, changing little, and says whether it changed
// anything. They may fail: the validator has the last word.

bool mend_permutation(const Nodes& list, const Interval& range);
bool mend_distinct(const Nodes& list, const Interval& range);
bool mend_order(const Nodes& list, bool descending);
bool mend_sum(const Nodes& list, const Interval& range, const Interval& sum);
bool mend_runs(const Nodes& list, std::size_t longest);
bool mend_once(const Nodes& characters, const std::string& once);

}  // namespace judge::input::search

#include "input/model/state.hpp"

#include <utility>

namespace judge::input {

void State::apply(const Element& element, int step) {
  const auto entry = tally_.try_emplace(element).first;
  if ((entry->second += step) == 0) tally_.erase(entry);
  size_ += step;
  sum_ += element.number * step;
}

void State::add(Element element) {
  apply(element, 1);
  changes_.push_back({std::move(element), 1});
}

bool State::remove(Element element) {
  if (!tally_.contains(element)) return false;
  apply(element, -1);
  changes_.push_back({std::move(element), -1});
  return true;
}

void State::clear() {
  while (!tally_.empty()) remove(tally_.begin()->first);
}

void State::rollback(std::size_t kept) {
  for (; changes_.size() > kept; changes_.pop_back()) {
    if (const Change& last = changes_.back(); last.step != 0) apply(last.element, -last.step);
  }
}

}  // namespace judge::input

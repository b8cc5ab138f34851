#include "input/model/domain.hpp"

#include <algorithm>
#include <utility>

#include "input/model/evaluate.hpp"

namespace judge::input {

void Domain::evaluate(const Field& field, const Values& values) {
  parts_.clear();
  for (const Option& option : field.options) {
    Interval part = input::evaluate(option.numbers, values, field.scale);
    if (!part.empty()) parts_.push_back(std::move(part));
  }
  if (parts_.size() < 2) return;
  std::sort(parts_.begin(), parts_.end(), [](const Interval& a, const Interval& b) { return a.low < b.low; });
  std::size_t last = 0;
  for (std::size_t at = 1; at < parts_.size(); ++at) {
    if (parts_[at].low <= parts_[last].high) {
      parts_[last] = hull(parts_[last], parts_[at]);
    } else {
      parts_[++last] = parts_[at];
    }
  }
  parts_.resize(last + 1);
}

void Domain::clip(const Interval& interval) {
  for (Interval& part : parts_) part = intersection(part, interval);
  std::erase_if(parts_, [](const Interval& part) { return part.empty(); });
}

void Domain::remove(const Integer& value) {
  const auto part =
      std::find_if(parts_.begin(), parts_.end(), [&](const Interval& each) { return each.contains(value); });
  if (part == parts_.end()) return;
  Interval below{std::exchange(part->low, value + 1), value - 1};
  parts_.insert(part, std::move(below));
  std::erase_if(parts_, [](const Interval& each) { return each.empty(); });
}

Integer Domain::count() const {
  Integer count;
  for (const Interval& part : parts_) count += part.count();
  return count;
}

Integer Domain::at(Integer rank) const {
  for (const Interval& part : parts_) {
    if (part.low + rank <= part.high) return part.low + rank;
    rank -= part.count();
  }
  return parts_.back().high;
}

Integer Domain::rank_of(const Integer& value) const {
  Integer rank;
  for (const Interval& part : parts_) {
    if (value <= part.high) return rank + std::max(value - part.low, Integer());
    rank += part.count();
  }
  return rank - 1;
}

}  // namespace judge::input

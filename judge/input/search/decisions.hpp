#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "input/search/thinning.hpp"

namespace judge::input::search {

struct Decision {
  const Rule* rule = nullptr;
  Offer offer;
  bool sways_weight = false;
  std::size_t taken = 0;
  bool only_weight_failed = true;  ///< In every walk through it so far.
};

/// The decisions of a depth-first search that walks from the start each time.
class Decisions {
 public:
  void rewind() { replayed_ = 0; }
  bool exhausted() const { return stack_.empty(); }
  const std::vector<Decision>& all() const { return stack_; }

  /// The value at this point of the walk, or null if there is none. `make` is called on the first visit.
  template <typename Make>
  const Integer* take(const Make& make) {
    if (replayed_ == stack_.size()) stack_.push_back(make());
    const Decision& decision = stack_[replayed_++];
    return decision.offer.values.empty() ? nullptr : &decision.offer.values[decision.taken];
  }

  std::size_t latest_rank() const { return stack_[replayed_ - 1].taken; }

  /// About how many paths differ from this one only in decisions that do not sway the weight.
  Integer paths_of_equal_weight() const {
    Integer paths = 1;
    for (const Decision& decision : stack_)
      paths = paths * (decision.sways_weight ? 1 : decision.offer.values.size());
    return paths;
  }

  /// Says that what lies ahead depends on more than the decisions that sway the weight.
  void forbid_skipping() {
    for (Decision& decision : stack_) decision.only_weight_failed = false;
  }

  /// Moves to the next path. After a walk of the wrong weight, it skips the paths that would weigh the same.
  void advance(bool wrong_weight) {
    if (!wrong_weight) forbid_skipping();
    for (; !stack_.empty(); stack_.pop_back()) {
      Decision& last = stack_.back();
      if (wrong_weight && !last.sways_weight) continue;
      if (++last.taken < last.offer.values.size()) return;
      wrong_weight = wrong_weight && last.only_weight_failed;
    }
  }

 private:
  std::vector<Decision> stack_;
  std::size_t replayed_ = 0;
};

}  // namespace judge::input::search

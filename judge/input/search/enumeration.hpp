#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "input/search/decisions.hpp"
#include "input/search/enumerate.hpp"
#include "input/search/prefix.hpp"
#include "input/search/walk.hpp"

namespace judge::input::search {

/// Walks a description again and again, changing the last decision that has a value left.
class Enumeration : public Walk {
 public:
  Enumeration(const Description& description, std::size_t patience);

  std::optional<Enumerated> next();
  bool complete() const { return complete_; }
  std::size_t finished_weight() const { return weight_ == 0 ? 0 : weight_ - 1; }
  std::vector<Thinned> thinned() const;

 private:
  std::optional<Enumerated> walk_once();
  void note_thinning();

  bool pick(Node& node, Allowed allowed) override;
  std::optional<std::size_t> length(Node& list, const Interval& allowed) override;
  void enter(Node& node) override;
  bool leave(Node& node) override;

  Decision decide(const Rule& rule, Allowed allowed);
  std::vector<Interval> feasible(const Rule& number, Allowed allowed) const;
  Offer offer_within_weight(Allowed allowed);
  void admit(Offer& offer, const Rule& number, Allowed allowed) const;
  bool depends_on_plain_values(const Rule& number) const;
  bool is_new_text(const Node& text);
  bool spend(const Integer& weight);

  Description description_;
  Rule rule_;
  Node tree_;
  Decisions decisions_;
  Prefix prefix_;
  std::vector<std::size_t> list_lengths_;       ///< By field, as far as it is known.
  std::map<Id, std::vector<Integer>> thinned_;  ///< By variable: its numbers, or the codes of its characters.

  std::size_t patience_;
  std::size_t steps_ = 0;  ///< Since the last input.
  std::size_t weight_ = 0;
  Integer weight_left_;
  bool wrong_weight_ = false;   ///< Why the last walk failed.
  bool heavier_exist_ = false;  ///< Some walk for this weight was cut off.
  bool complete_ = false;
  bool has_begun_ = false;  ///< An input has been found.
  /// Even the lightest inputs are so many that the first values would hardly ever change. So each value also
  /// weighs its place among those that it may take.
  bool ranks_weigh_ = false;
};

}  // namespace judge::input::search

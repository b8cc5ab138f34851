#include <fmt/format.h>

#include <algorithm>

#include "input/solve/list_guards.hpp"
#include "input/traits/trait.hpp"

namespace judge::input {
namespace {

class UniqueCheck : public TraitCheck {
  void start(const TraitUse& use) override {
    highest_ = use.trait.id == Trait::unique_max;
    repeated_at_.reset();
  }

  std::optional<std::string> add(const ListSoFar& list, const Element& next, std::size_t offset) override {
    if (list.count == 0 || (highest_ ? next > extreme_ : next < extreme_)) {
      extreme_ = next;
      repeated_at_.reset();
    } else if (next == extreme_ && !repeated_at_) {
      repeated_at_ = offset;
    }
    return std::nullopt;
  }

  std::optional<ListFault> finish(const ListSoFar& list) const override {
    if (!repeated_at_) return std::nullopt;
    return ListFault{*repeated_at_, fmt::format("has its {} {} again, expected it once",
                                                highest_ ? "maximum" : "minimum", list.shown(extreme_))};
  }

  bool highest_ = true;
  Element extreme_;
  std::optional<std::size_t> repeated_at_;
};

/// Makes the highest value occur once, or with `direction` -1 the lowest.
void make_extreme_unique(std::vector<Integer>& list, const Domain& domain, int direction, Random& random) {
  if (list.size() < 2) return;
  const Integer extreme = direction > 0 ? *std::max_element(list.begin(), list.end())
                                        : *std::min_element(list.begin(), list.end());
  const auto ties = static_cast<std::size_t>(std::count(list.begin(), list.end(), extreme));
  if (ties == 1) return;
  const Integer rank = domain.rank_of(extreme);
  const Interval ranks{0, domain.count() - 1};
  const Interval lesser = direction > 0 ? Interval{0, rank - 1} : Interval{rank + 1, ranks.high};
  const bool can_raise = ranks.contains(rank + direction);
  const bool raise_one = can_raise && (lesser.empty() || random.one_in(2));
  if (!raise_one && lesser.empty()) return;
  const bool just_below = random.one_in(2);
  const std::size_t kept = random.below(ties);
  std::size_t tie = 0;
  for (Integer& value : list) {
    if (value != extreme) continue;
    const bool is_kept = tie++ == kept;
    if (is_kept && raise_one) value = domain.at(rank + direction);
    if (!is_kept && !raise_one) value = domain.at(just_below ? rank - direction : random.within(lesser));
  }
}

void fit_unique(const TraitList& drawn, Random& random) {
  std::vector<Integer>& list = drawn.list;
  const bool highest = drawn.trait.id == Trait::unique_max;
  if (!drawn.traits.has(Trait::sum) && !drawn.allowance)
    return make_extreme_unique(list, drawn.domain, highest ? 1 : -1, random);
  // To keep the sum, one unit moves between the two values that tie. Both ends are done at once.
  if (!highest && drawn.traits.has(Trait::unique_max)) return;
  std::sort(list.begin(), list.end());
  const auto part = [&](Integer& lower, Integer& higher) {
    if (lower != higher || !drawn.domain.contains(lower - 1) || !drawn.domain.contains(higher + 1)) return;
    lower -= 1;
    higher += 1;
  };
  if (list.size() >= 2 && highest) part(list[list.size() - 2], list.back());
  if (list.size() >= 2 && drawn.traits.has(Trait::unique_min)) part(list[0], list[1]);
  random.shuffle(list);
}

void guard_unique(ListGuards& list, const WrittenTrait& trait) {
  list.need_values(trait, constant(1), at_most(constant(2), list.capacity), "two different");
  if (trait.id == Trait::unique_min && list.field.traits.has(Trait::unique_max))
    list.need_values(trait, constant(2), at_most(constant(3), list.capacity), "three different");
}

constexpr TraitKind unique_kind(std::string_view words, Trait id, std::string_view python) {
  return {.words = words,
          .id = id,
          .stands_on = on::numbers | on::texts,
          .check = make_check<UniqueCheck>,
          .fit = fit_unique,
          .fits_last = true,
          .guard = guard_unique,
          .python = python};
}

}  // namespace

extern const TraitKind unique_max_trait = unique_kind("unique max", Trait::unique_max, "unique({list}, max)");
extern const TraitKind unique_min_trait = unique_kind("unique min", Trait::unique_min, "unique({list}, min)");

}  // namespace judge::input

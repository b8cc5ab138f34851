#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "input/model/key_set.hpp"
#include "input/solve/list_guards.hpp"
#include "input/traits/trait.hpp"

namespace judge::input {
namespace {

class DistinctCheck : public TraitCheck {
  void start(const TraitUse& use) override {
    seen_.clear();
    whole_range_.reset();
    if (use.trait.id != Trait::permutation) return;
    Domain domain;
    domain.evaluate(use.field, use.values);
    whole_range_ = domain.count();
  }

  std::optional<std::string> add(const ListSoFar& list, const Element& next,
                                 std::size_t /*offset*/) override {
    const bool is_new = list.field->traits.is_ordered() ? list.count == 0 || next != list.last
                        : list.field->is_text           ? seen_.insert(next.text)
                                                        : seen_.insert(next.number);
    if (is_new) return std::nullopt;
    return whole_range_ ? "again, expected a permutation" : "again, expected distinct values";
  }

  std::optional<ListFault> finish(const ListSoFar& list) const override {
    if (!whole_range_ || *whole_range_ == list.count) return std::nullopt;
    return ListFault{list.offset, fmt::format("has {}, expected a permutation of {}",
                                              count_of(list.count, "value"), list.shown({*whole_range_}))};
  }

  KeySet seen_;
  std::optional<Integer> whole_range_;  ///< The values that a permutation has.
};

/// Each repeat becomes the unused value that is nearest to zero.
void repair_distinct(const TraitList& edited) {
  KeySet used;
  std::vector<Integer*> repeats;
  for (Integer& value : edited.list) {
    if (!used.insert(value)) repeats.push_back(&value);
  }
  const Interval range = edited.domain.span();
  const Integer start = range.nearest(0);
  Integer spare = start;
  for (Integer* value : repeats) {
    while (!used.insert(spare))
      spare = spare < start ? spare - 1 : spare < range.high ? spare + 1 : start - 1;
    *value = spare;
  }
}

void repair_permutation(const TraitList& edited) {
  std::vector<std::size_t> ranked(edited.list.size());
  std::iota(ranked.begin(), ranked.end(), 0);
  std::stable_sort(ranked.begin(), ranked.end(),
                   [&](std::size_t a, std::size_t b) { return edited.list[a] < edited.list[b]; });
  for (std::size_t rank = 0; rank < ranked.size(); ++rank) edited.list[ranked[rank]] = edited.domain.at(rank);
}

void guard_distinct(ListGuards& list, const WrittenTrait& trait) {
  list.need_values(trait, constant(0), at_most(list.fewest, list.capacity), list.length);
  if (trait.id == Trait::permutation && list.field.options.size() == 1)
    list.need_values(trait, at_most(capacity_of(list.field), list.most), list.length);
}

}  // namespace

// The generator draws different values from the start, so these need no `fit`.
extern const TraitKind distinct_trait{.words = "distinct",
                                      .id = Trait::distinct,
                                      .stands_on = on::numbers | on::texts | on::block,
                                      .check = make_check<DistinctCheck>,
                                      .repair = repair_distinct,
                                      .guard = guard_distinct,
                                      .python = "distinct({list})"};
extern const TraitKind strictly_trait{.words = "strictly",
                                      .id = Trait::strictly,
                                      .stands_on = on::numbers | on::texts,
                                      .repair = repair_distinct,
                                      .guard = guard_distinct,
                                      .python = "distinct({list})"};
extern const TraitKind permutation_trait{.words = "permutation",
                                         .id = Trait::permutation,
                                         .stands_on = on::integers,
                                         .check = make_check<DistinctCheck>,
                                         .repair = repair_permutation,
                                         .guard = guard_distinct,
                                         .python = "permutation({list}, {options})"};

}  // namespace judge::input

#include <fmt/format.h>

#include <set>

#include "input/solve/list_guards.hpp"
#include "input/traits/trait.hpp"

namespace judge::input {
namespace {

std::optional<std::string> covering_fault(const TraitUse& use, const std::vector<Integer>& list) {
  Domain domain;
  domain.evaluate(use.field, use.values);
  const std::set<Integer> present(list.begin(), list.end());
  for (Integer rank; rank < domain.count(); rank += 1) {
    if (!present.contains(domain.at(rank)))
      return fmt::format("has no {}, expected every value of its range", to_string(domain.at(rank)));
  }
  return std::nullopt;
}

/// The last repeats make way for what is missing.
void repair_covering(const TraitList& edited) {
  std::set<Integer> present;
  std::vector<Integer*> repeats;
  for (Integer& value : edited.list) {
    if (!present.insert(value).second) repeats.push_back(&value);
  }
  for (Integer rank = edited.domain.count() - 1; rank >= 0 && !repeats.empty(); rank -= 1) {
    if (present.contains(edited.domain.at(rank))) continue;
    *repeats.back() = edited.domain.at(rank);
    repeats.pop_back();
  }
}

void fit_covering(const TraitList& drawn, Random& random) {
  repair_covering(drawn);
  if (random.one_in(2)) random.shuffle(drawn.list);
}

void guard_covering(ListGuards& list, const WrittenTrait& trait) {
  if (list.field.options.size() == 1)
    list.need(trait, at_most(capacity_of(list.field), list.most), "an element for each value of the range");
}

}  // namespace

extern const TraitKind covering_trait{.words = "covering",
                                      .stands_on = on::integers,
                                      .check = make_check<WholeListCheck<covering_fault>>,
                                      .fit = fit_covering,
                                      .repair = repair_covering,
                                      .guard = guard_covering,
                                      .python = "permutation(list(set({list})), {options})"};

}  // namespace judge::input

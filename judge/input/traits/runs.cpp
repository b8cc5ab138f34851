#include <fmt/format.h>

#include <algorithm>

#include "input/model/evaluate.hpp"
#include "input/solve/list_guards.hpp"
#include "input/traits/trait.hpp"

namespace judge::input {
namespace {

std::int64_t longest_run(const TraitUse& use) {
  return evaluate(use.trait.argument.low, use.values).clamped();
}

class RunsCheck : public TraitCheck {
  void start(const TraitUse& use) override { longest_ = longest_run(use); }

  std::optional<std::string> add(const ListSoFar& list, const Element& next,
                                 std::size_t /*offset*/) override {
    run_ = list.count > 0 && next.number == list.last.number ? run_ + 1 : 1;
    if (run_ <= longest_) return std::nullopt;
    return fmt::format("makes a run of {}, expected at most {}", run_, longest_);
  }

  std::int64_t longest_ = 0;
  std::int64_t run_ = 0;
};

/// A sorted list has no long run if no value occurs too often: each takes one of `longest` places.
void limit_repeats(std::vector<Integer>& list, const Domain& domain, const Integer& longest) {
  std::sort(list.begin(), list.end());
  Integer place = -1;
  for (std::size_t at = 0; at < list.size(); ++at) {
    const Integer latest = domain.count() * longest - (list.size() - at);
    place = std::min(std::max(place + 1, domain.rank_of(list[at]) * longest), latest);
    list[at] = domain.at(std::max(place, Integer()) / longest);
  }
}

void fit_runs(const TraitList& drawn, Random& random) {
  const Integer longest = std::max<std::int64_t>(longest_run(drawn), 1);
  std::vector<Integer>& list = drawn.list;
  if (drawn.traits.is_ordered()) return limit_repeats(list, drawn.domain, longest);
  const Interval ranks{0, drawn.domain.count() - 1};
  std::size_t run = 1;
  for (std::size_t at = 1; at < list.size(); ++at) {
    run = list[at] == list[at - 1] ? run + 1 : 1;
    if (run <= longest || ranks.high == 0) continue;
    const Integer rank = drawn.domain.rank_of(list[at]);
    const int step = random.one_in(2) ? 1 : -1;
    list[at] = drawn.domain.at(ranks.contains(rank + step) ? rank + step : rank - step);
    run = 1;
  }
}

void repair_runs(const TraitList& edited) {
  std::vector<Integer>& list = edited.list;
  const auto longest = static_cast<std::size_t>(longest_run(edited));
  const Integer simplest = edited.domain.span().nearest(0);
  for (std::size_t at = 0, start = 0; at < list.size(); ++at) {
    if (at - start == longest && list[at] == list[start])
      list[at] = start > 0 ? list[start - 1] : list[at] == simplest ? simplest + 1 : simplest;
    if (list[at] != list[start]) start = at;
  }
}

void guard_runs(ListGuards& list, const WrittenTrait& trait) {
  const Expr& longest = trait.argument.low;
  list.need_values(trait, longest, at_most(constant(2), list.capacity), "two different");
  if (list.field.traits.is_ordered())
    list.need_values(trait, constant(0), at_most(list.fewest, longest * list.capacity), "more");
}

}  // namespace

extern const TraitKind runs_trait{.words = "runs",
                                  .id = Trait::runs,
                                  .stands_on = on::numbers | on::characters,
                                  .argument = TraitKind::Argument::integer,
                                  .check = make_check<RunsCheck>,
                                  .fit = fit_runs,
                                  .repair = repair_runs,
                                  .guard = guard_runs,
                                  .python = "runs({list}, {low})"};

}  // namespace judge::input

#include "input/traits/sum.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "input/model/evaluate.hpp"
#include "input/solve/list_guards.hpp"

namespace judge::input {
namespace {

Interval allowed_sums(const TraitUse& use) {
  return evaluate(use.trait.argument, use.values, use.field.scale);
}

class SumCheck : public TraitCheck {
  void start(const TraitUse& use) override {
    allowed_ = allowed_sums(use);
    sum_ = 0;
  }

  std::optional<std::string> add(const ListSoFar& /*list*/, const Element& next,
                                 std::size_t /*offset*/) override {
    sum_ += next.number;
    return std::nullopt;
  }

  std::optional<ListFault> finish(const ListSoFar& list) const override {
    if (allowed_.contains(sum_)) return std::nullopt;
    return ListFault{list.offset, fmt::format("adds up to {}, expected {}",
                                              clip(decimal_string(sum_, list.field->scale), 30),
                                              clip(to_string(allowed_, list.field->scale), 60))};
  }

  bool is_hopeless() const override { return sum_ > allowed_.high; }

  Interval allowed_;
  Integer sum_;
};

std::vector<std::size_t> positions_in(const std::vector<Integer>& list) {
  std::vector<std::size_t> positions(list.size());
  std::iota(positions.begin(), positions.end(), 0);
  return positions;
}

/// Adds `amount` to the sum, first in random shares and then greedily.
void spread(std::vector<Integer>& list, const Domain& domain, Integer amount, Random& random) {
  std::vector<std::size_t> positions = positions_in(list);
  random.shuffle(positions);
  const Interval span = domain.span();
  for (const bool greedy : {false, true}) {
    for (std::size_t done = 0; done < list.size() && amount != 0; ++done) {
      Integer& value = list[positions[done]];
      Integer share = abs(amount);
      if (!greedy) share = random.within({0, std::min(share, share * 2 / (list.size() - done) + 1)});
      const Integer wanted = span.nearest(amount > 0 ? value + share : value - share);
      const Integer moved =
          domain.contains(wanted) ? wanted : domain.at(domain.rank_of(wanted) - (amount > 0 ? 1 : 0));
      amount -= moved - value;
      value = moved;
    }
  }
}

/// Less their ranks, different values are just sorted ones, and those can be changed freely.
void spread_distinct(std::vector<Integer>& list, const Domain& domain, const Integer& amount,
                     Random& random) {
  std::vector<std::size_t> by_value = positions_in(list);
  std::sort(by_value.begin(), by_value.end(),
            [&](std::size_t a, std::size_t b) { return list[a] < list[b]; });
  std::vector<Integer> loose;
  loose.reserve(list.size());
  for (std::size_t rank = 0; rank < list.size(); ++rank) loose.push_back(list[by_value[rank]] - rank);
  Domain room;
  room.assign({domain.span().low, domain.span().high - (list.size() - 1)});
  spread(loose, room, amount, random);
  std::sort(loose.begin(), loose.end());
  for (std::size_t rank = 0; rank < list.size(); ++rank) list[by_value[rank]] = loose[rank] + rank;
}

void repair_sum(const TraitList& edited) {
  const Integer sum = std::accumulate(edited.list.begin(), edited.list.end(), Integer());
  Integer missing = allowed_sums(edited).nearest(sum) - sum;
  for (auto value = edited.list.rbegin(); value != edited.list.rend() && missing != 0; ++value) {
    const Integer moved = edited.domain.span().nearest(*value + missing);
    missing -= moved - std::exchange(*value, moved);
  }
}

void guard_sum(ListGuards& list, const WrittenTrait& trait) {
  const Field& field = list.field;
  if (field.traits.has(Trait::diagonal)) return;
  std::vector<Expr> lows;
  std::vector<Expr> highs;
  for (const Option& option : field.options) {
    lows.push_back(option.numbers.low);
    highs.push_back(option.numbers.high);
  }
  Expr low = operation(Op::min, std::move(lows));
  Expr high = operation(Op::max, std::move(highs));
  if (list.narrowed) {
    low = operation(Op::max, {low, constant(list.narrowed->low, field.scale)});
    high = operation(Op::min, {high, constant(list.narrowed->high, field.scale)});
  }
  const auto reach = [&](const Expr& count, const Expr& end, Op direction) {
    if (!field.traits.bars_ties() || field.scale > 0 || !list.exact) return count * end;
    return operation(direction,
                     {count * end, operation(Op::divide, {count * (count - constant(1)), constant(2)})});
  };
  const Expr least = operation(Op::min, {reach(list.fewest, low, Op::add), reach(list.most, low, Op::add)});
  const Expr most =
      operation(Op::max, {reach(list.fewest, high, Op::subtract), reach(list.most, high, Op::subtract)});
  const Source& source = list.guards.syntax().source;
  list.guards.add(list.site,
                  all_of({at_most(trait.argument.low, trait.argument.high),
                          at_most(least, trait.argument.high), at_most(trait.argument.low, most)}),
                  trait.span,
                  fmt::format("'{}' must be within reach of {} values in {}", source.quote(trait.span),
                              list.length, source.quote(field.options_span())));
}

}  // namespace

void fit_sum(const TraitList& drawn, Random& random) {
  std::vector<Integer>& list = drawn.list;
  const Interval all{drawn.domain.span().low * list.size(), drawn.domain.span().high * list.size()};
  Interval allowed = drawn.traits.has(Trait::sum) ? allowed_sums(drawn) : all;
  if (drawn.allowance) allowed.high = std::min(allowed.high, *drawn.allowance);
  const Integer sum = std::accumulate(list.begin(), list.end(), Integer());
  if (allowed.contains(sum) || list.empty()) return;
  const bool distinct = drawn.traits.bars_ties();
  const Integer spacing = distinct ? Integer(list.size()) * (list.size() - 1) / 2 : Integer();
  const Interval targets = intersection(allowed, {all.low + spacing, all.high - spacing});
  if (targets.empty()) return;
  const Integer target = random.one_in(2) ? targets.nearest(sum) : random.within(targets);
  distinct ? spread_distinct(list, drawn.domain, target - sum, random)
           : spread(list, drawn.domain, target - sum, random);
}

extern const TraitKind sum_trait{.words = "sum",
                                 .id = Trait::sum,
                                 .stands_on = on::numbers,
                                 .argument = TraitKind::Argument::range,
                                 .check = make_check<SumCheck>,
                                 .fit = fit_sum,
                                 .repair = repair_sum,
                                 .guard = guard_sum,
                                 .python = "{low} <= sum({list}) <= {high}"};

}  // namespace judge::input

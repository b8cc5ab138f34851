#include "input/draw/list_traits.hpp"

#include <algorithm>
#include <numeric>

namespace judge::input {
namespace {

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

}  // namespace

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

void break_runs(std::vector<Integer>& list, const Domain& domain, const Integer& longest, Random& random) {
  const Interval ranks{0, domain.count() - 1};
  std::size_t run = 1;
  for (std::size_t at = 1; at < list.size(); ++at) {
    run = list[at] == list[at - 1] ? run + 1 : 1;
    if (run <= longest || ranks.high == 0) continue;
    const Integer rank = domain.rank_of(list[at]);
    const int step = random.one_in(2) ? 1 : -1;
    list[at] = domain.at(ranks.contains(rank + step) ? rank + step : rank - step);
    run = 1;
  }
}

void fit_sum(std::vector<Integer>& list, const Domain& domain, const Interval& allowed, bool distinct,
             Random& random) {
  const Integer sum = std::accumulate(list.begin(), list.end(), Integer());
  if (allowed.contains(sum) || list.empty()) return;
  const Integer spacing = distinct ? Integer(list.size()) * (list.size() - 1) / 2 : Integer();
  const Interval reachable{domain.span().low * list.size() + spacing,
                           domain.span().high * list.size() - spacing};
  const Interval targets = intersection(allowed, reachable);
  if (targets.empty()) return;
  const Integer target = random.one_in(2) ? targets.nearest(sum) : random.within(targets);
  distinct ? spread_distinct(list, domain, target - sum, random) : spread(list, domain, target - sum, random);
}

}  // namespace judge::input

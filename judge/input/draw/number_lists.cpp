#include <algorithm>
#include <utility>

#include "input/draw/arrange.hpp"
#include "input/draw/lists.hpp"
#include "input/draw/numbers.hpp"
#include "input/traits/sorted.hpp"
#include "input/traits/sum.hpp"

namespace judge::input {
namespace {

class NumberList {
 public:
  NumberList(Drawing& drawing, const Field& field, const Domain& domain, std::size_t count,
             std::vector<Integer>& list)
      : drawing_(drawing),
        random_(drawing.random),
        field_(field),
        traits_(field.traits),
        variable_(drawing.syntax.variables[field.variables[0]]),
        domain_(domain),
        ranks_{0, domain.count() - 1},
        count_(count),
        list_(list) {}

  bool draw(const Modes& modes) {
    list_.clear();
    list_.reserve(count_);
    if (traits_.bars_ties()) {
      draw_distinct(modes);
    } else {
      draw_freely(modes);
    }
    if (field_.has_value_traits && !admit_all()) return false;
    if (field_.list == ListKind::names && count_ == 2) {
      if (!field_.has_value_traits) pair_up(modes.pairs);
    } else if (!traits_.is_ordered() || !traits_.bars_ties()) {
      arrange(list_, modes.order, !traits_.bars_ties(), random_);
    }
    if (field_.has_list_traits || !field_.totals.empty()) meet_traits(modes);
    return true;
  }

 private:
  bool admit_all() {
    drawing_.seen.clear();
    const auto is_new = [&](const Element& value) {
      return !traits_.bars_ties() || drawing_.seen.insert(value.number);
    };
    // Where few unused values are left, they are looked for in order.
    Interval unsearched = domain_.span();
    const auto is_left = [&](const Element& value) {
      return domain_.contains(value.number) && is_new(value);
    };
    for (Integer& value : list_) {
      const bool is_scarce = unsearched != domain_.span();
      if (const auto found = is_scarce ? std::nullopt : admit(drawing_, field_, domain_, value, is_new)) {
        value = *found;
        continue;
      }
      const auto next =
          nearest_admitted(field_, drawing_.values, {unsearched.low}, unsearched, is_left, 1 << 20);
      if (!next) return false;
      value = next->number;
      unsearched.low = traits_.bars_ties() ? value + 1 : value;
    }
    return true;
  }
  Pin pin() const {
    return variable_.pin == Pin::none && variable_.is_shape && drawing_.size.is_max() ? Pin::max
                                                                                      : variable_.pin;
  }

  void draw_freely(const Modes& modes) {
    if (pin() != Pin::none)
      return list_.assign(count_, pin() == Pin::min ? domain_.span().low : domain_.span().high);
    const Progress outer = drawing_.progress;
    for (std::size_t at = 0; at < count_; ++at) {
      if (field_.list != ListKind::names) drawing_.progress = {at, count_};
      list_.push_back(variable_.is_shape ? domain_.at(drawing_.pick_shape(ranks_))
                                         : draw_number(drawing_, modes, domain_));
    }
    drawing_.progress = outer;
  }

  /// The ranks that the mode favours, enough of them for the whole list.
  Interval ranks_for(const Modes& modes) {
    const auto around = [&](const Integer& centre, const Integer& width) {
      return window_around(ranks_, centre, std::max(width, Integer(count_)));
    };
    if (pin() != Pin::none) return around(pin() == Pin::min ? ranks_.low : ranks_.high, 0);
    if (variable_.is_shape) return around(0, drawing_.steps() + 1);
    if (modes.most_values != 0) return around(domain_.rank_of(0), modes.most_values);
    Random fixed(modes.seed);
    switch (modes.numbers) {
      case NumberMode::near_zero:
        return around(domain_.rank_of(0), drawing_.steps() + 2);
      case NumberMode::window:
      case NumberMode::pool: {
        const std::uint64_t spare = fixed.below(4);
        return around(fixed.within(ranks_), count_ + spare);
      }
      case NumberMode::top_tenth:
        return around(ranks_.high, ranks_.count() / 10);
      default:
        return ranks_;
    }
  }

  void draw_distinct(const Modes& modes) {
    const Interval ranks = ranks_for(modes);
    const bool pooled = !drawing_.style.number_pool.empty() && !traits_.has(Trait::permutation);
    if (ranks.count() <= 4 * count_ && !pooled) {
      for (Integer rank = ranks.low; rank <= ranks.high; rank += 1) list_.push_back(domain_.at(rank));
      for (std::size_t at = 0; at < count_; ++at)
        std::swap(list_[at], list_[at + random_.below(list_.size() - at)]);
      return list_.resize(count_);
    }
    drawing_.seen.clear();
    const auto offer = [&](const Integer& value) {
      if (list_.size() < count_ && domain_.contains(value) && drawing_.seen.insert(value))
        list_.push_back(value);
    };
    std::vector<Integer> pool = drawing_.style.number_pool;
    random_.shuffle(pool);
    for (const Integer& value : pool) offer(value);
    for (std::size_t tries = 0; tries < count_ && ranks == ranks_; ++tries)
      offer(draw_number(drawing_, modes, domain_));
    while (list_.size() < count_) offer(domain_.at(random_.within(ranks)));
  }

  void pair_up(PairMode mode) {
    if (mode == PairMode::independent || random_.one_in(4)) return;
    if (mode == PairMode::whole_range) {
      list_ = {domain_.span().low, domain_.span().high};
      return;
    }
    const Integer gap = (mode == PairMode::close ? random_.below(4) : 0) + (traits_.bars_ties() ? 1 : 0);
    const Integer rank = domain_.rank_of(list_[0]);
    if (ranks_.contains(rank + gap)) list_[1] = domain_.at(rank + gap);
  }

  void meet_traits(const Modes& modes) {
    const Integer* allowance = allowance_for_list(drawing_, field_);
    const auto drawn = [&](const WrittenTrait& trait) {
      return TraitList{{field_, traits_, trait, drawing_.values}, domain_, list_, {}, allowance, modes.tree};
    };
    for (const bool last : {false, true}) {
      if (last && allowance && !traits_.has(Trait::sum)) fit_sum(drawn(traits_[Trait::total]), random_);
      for (const WrittenTrait& trait : traits_.written) {
        if (trait.kind->fits_last == last) fit_trait(drawn(trait), random_);
      }
    }
    sort_as_required(list_, traits_);
  }

  Drawing& drawing_;
  Random& random_;
  const Field& field_;
  const Traits& traits_;
  const Variable& variable_;
  const Domain& domain_;
  Interval ranks_;
  std::size_t count_;
  std::vector<Integer>& list_;
};

/// Whether meeting one trait may undo another, or may not be possible at all.
bool needs_checking(const Traits& traits) {
  return std::any_of(traits.written.begin(), traits.written.end(), [](const WrittenTrait& trait) {
    return trait.kind->fit != nullptr || trait.id == Trait::other;
  });
}

}  // namespace

bool draw_list(Drawing& drawing, const Field& field, const Domain& domain, std::size_t count,
               std::vector<Integer>& list) {
  constexpr int most_tries = 4;
  const Traits& traits = field.traits;
  if (count == 0) {
    list.clear();
    return !field.has_list_traits || meets_list_traits(drawing, field, list) || drawing.dead_end(field.span);
  }
  if (domain.empty() || (traits.bars_ties() && domain.count() < count) ||
      (traits.has(Trait::permutation) && domain.count() != count)) {
    return drawing.dead_end(field.span);
  }
  NumberList numbers(drawing, field, domain, count, list);
  for (int tries = 0; tries < most_tries; ++tries) {
    if (!numbers.draw(tries < 2 ? drawing.modes_of(field) : drawing.uniform_modes)) break;
    if (!needs_checking(traits) || meets_list_traits(drawing, field, list)) return true;
    drawing.cells += count;
  }
  return drawing.dead_end(field.span);
}

}  // namespace judge::input

#include "input/draw/numbers.hpp"

#include <algorithm>
#include <array>

#include "input/read/number_text.hpp"

namespace judge::input {
namespace {

Integer by_mode(Drawing& drawing, const Modes& modes, const Interval& range) {
  Random& random = drawing.random;
  Random fixed(modes.seed);
  switch (modes.numbers) {
    case NumberMode::near_zero:
      return random.within(window_around(range, 0, drawing.steps() + 2));
    case NumberMode::window: {
      const std::uint64_t width = 2 + fixed.below(4);
      return random.within(window_around(range, fixed.within(range), width));
    }
    case NumberMode::log_uniform:
      return log_uniform(random, range);
    case NumberMode::bounds:
      return near_bound(random, range);
    case NumberMode::top_tenth:
      return random.within({range.high - range.count() / 10, range.high});
    case NumberMode::powers:
      return near_power(random, range);
    case NumberMode::pool:
      return Random(modes.seed + 1 + random.below(1 + fixed.below(3))).within(range);
    default:
      return random.within(range);
  }
}

/// Clips the domain to what the guards allow. The targets of a largest input give way if they leave nothing.
template <typename Trim>
bool trim_domain(Drawing& drawing, Domain& domain, const Trim& trim) {
  Interval left = trim(domain.span());
  if (left.empty() && drawing.trimmer.estimator.limits) {
    drawing.trimmer.estimator.limits = nullptr;
    left = trim(domain.span());
  }
  domain.clip(left);
  return !domain.empty();
}

/// The value, or one near it that no guard refutes.
std::optional<Integer> settle(Trimmer& trimmer, const Domain& domain, const Integer& value) {
  constexpr int neighbours_each_side = 32;
  const auto fits = [&](const Integer& each) {
    return domain.contains(each) && !trimmer.refutes({each, each});
  };
  if (fits(value)) return value;
  if (Integer below = trimmer.trim_high({domain.span().low, value}).high; fits(below)) return below;
  if (Integer above = trimmer.trim_low({value, domain.span().high}).low; fits(above)) return above;
  for (int distance = 1; distance <= neighbours_each_side; ++distance) {
    if (fits(value - distance)) return value - distance;
    if (fits(value + distance)) return value + distance;
  }
  return std::nullopt;
}

std::optional<Integer> draw_shape(Drawing& drawing, Domain& domain) {
  Trimmer& trimmer = drawing.trimmer;
  const auto trim = [&](const Interval& range) { return trimmer.trim(range); };
  if (!trim_domain(drawing, domain, trim)) return std::nullopt;
  return settle(trimmer, domain, domain.at(drawing.pick_shape({0, domain.count() - 1})));
}

/// For an interval written `l: 1..n, r: l..n`, the end that its mode calls for.
std::optional<Integer> end_of_interval(Drawing& drawing, const Field& field, const Domain& domain) {
  const PairMode mode = drawing.modes_of(field).pairs;
  if (mode == PairMode::independent) return std::nullopt;
  const Syntax& syntax = drawing.syntax;
  const bool is_right = left_end_for(syntax, field) != nullptr;
  const bool is_left =
      field.id + 1 < syntax.fields.size() && left_end_for(syntax, syntax.fields[field.id + 1]);
  if (!(is_right || (is_left && mode == PairMode::whole_range)) || drawing.random.one_in(4))
    return std::nullopt;
  if (mode == PairMode::whole_range) return is_right ? domain.span().high : domain.span().low;
  return domain.at(mode == PairMode::equal ? 0 : drawing.random.below(4));
}

std::optional<Integer> draw_value(Drawing& drawing, const Field& field, Pin pin, Domain& domain) {
  Trimmer& trimmer = drawing.trimmer;
  const auto draw = [&] {
    if (pin != Pin::none) return pin == Pin::min ? domain.span().low : domain.span().high;
    std::optional<Integer> end = end_of_interval(drawing, field, domain);
    return end ? *end : draw_number(drawing, drawing.modes_of(field), domain);
  };
  // Most values pass their guards, and checking one costs less than trimming.
  if (Integer value = draw(); !trimmer.refutes({value, value})) return value;
  if (!trim_domain(drawing, domain, [&](const Interval& range) { return trimmer.trim(range); }))
    return std::nullopt;
  return settle(trimmer, domain, draw());
}

/// Values that each start where the last ended would reach the top after a few dozen. So half of the inputs
/// share the room out among those that are still to come.
void leave_room(const Drawing& drawing, const Field& field, Domain& domain) {
  const std::uint64_t seed = (field.extents.empty() && field.block ? drawing.swarm.blocks[*field.block]
                                                                   : drawing.swarm.fields[field.id])
                                 .seed;
  if (domain.empty() || (seed % 2 == 0 && drawing.retries == 0)) return;
  const Interval span = domain.span();
  const std::size_t to_come = drawing.progress.count - drawing.progress.done;
  domain.clip({span.low, span.low + span.count() / (2 * to_come)});
}

}  // namespace

Integer log_uniform(Random& random, const Interval& range) {
  const Integer centre = range.nearest(0);
  const bool downwards = centre == range.high || (centre != range.low && random.one_in(2));
  const Integer reach = downwards ? centre - range.low : range.high - centre;
  const std::uint64_t bits = random.below(reach.bit_width() + 1);
  const Integer top = bits < 62 ? Integer(std::int64_t{1} << bits) : power(2, bits);
  const Integer distance = random.within({top / 2, std::min(top - 1, reach)});
  return downwards ? centre - distance : centre + distance;
}

Integer near_bound(Random& random, const Interval& range) {
  const std::array<Integer, 7> candidates = {range.low, range.low + 1, range.high - 1, range.high, 0, 1, -1};
  const Integer& candidate = random.pick(candidates);
  if (range.contains(candidate)) return candidate;
  return random.one_in(2) ? range.low : range.high;
}

Integer near_power(Random& random, const Interval& range) {
  const bool negative = range.high <= 0 || (range.low < 0 && random.one_in(2));
  const std::size_t bits = (negative ? range.low : range.high).bit_width();
  const bool decimal = random.one_in(2);
  const Integer exact = power(decimal ? 10 : 2, random.below(decimal ? bits * 3 / 10 + 1 : bits + 1));
  const Integer size = exact + random.below(3) - 1;
  return range.nearest(negative ? -size : size);
}

Integer values_at_size(const Field& field, Size size) {
  return (Integer(size.steps) + 2) * Integer::power_of_ten(field.scale);
}

Interval window_around(const Interval& range, const Integer& centre, const Integer& count) {
  const Integer high = std::min(range.high, std::max(range.low, centre - (count - 1) / 2) + count - 1);
  return {std::max(range.low, high - count + 1), high};
}

Integer draw_number(Drawing& drawing, const Modes& modes, const Domain& domain) {
  constexpr int tries_from_pool = 8;
  drawing.values.count_work();
  const std::vector<Integer>& pool = drawing.style.number_pool;
  for (int tries = 0; !pool.empty() && tries < tries_from_pool; ++tries) {
    if (const Integer& pooled = drawing.random.pick(pool); domain.contains(pooled)) return pooled;
  }
  const std::vector<Interval>& parts = domain.parts();
  const Interval& part =
      parts[parts.size() == 1 ? 0 : pick_mixed(drawing.random, modes, parts.size(), drawing.progress)];
  return by_mode(drawing, modes, modes.most_values == 0 ? part : window_around(part, 0, modes.most_values));
}

bool evaluate_domain(Drawing& drawing, const Field& field, std::size_t name, Domain& domain) {
  domain.evaluate(field, drawing.values);
  if (const auto& narrowed = drawing.syntax.variables[field.variables[name]].narrowed) domain.clip(*narrowed);
  if (Integer sentinel; field.traits.until == Until::sentinel &&
                        parse_number(field.traits.sentinel, field, true, sentinel) == Spelling::good) {
    domain.remove(sentinel);
  }
  if (field.has_rising_floor) leave_room(drawing, field, domain);
  return !domain.empty() || drawing.dead_end(field.span);
}

std::optional<Integer> admit(Drawing& drawing, const Field& field, const Domain& domain, const Integer& drawn,
                             const ValueTest& fits) {
  const Variable& variable = drawing.syntax.variables[field.variables[0]];
  const auto will_do = [&](const Element& value) { return domain.contains(value.number) && fits(value); };
  const std::optional<Element> found =
      variable.is_shape || variable.pin != Pin::none
          ? nearest_admitted(field, drawing.values, {drawn}, domain.span(), will_do)
          : random_admitted(field, drawing.values, {drawn}, domain.span(), will_do, drawing.random);
  return found ? std::optional(found->number) : std::nullopt;
}

std::optional<Integer> draw_guarded(Drawing& drawing, const Field& field, std::size_t name, Domain& domain) {
  const Variable& variable = drawing.syntax.variables[field.variables[name]];
  drawing.trimmer.aim(field, name);
  drawing.trimmer.failed_guard = nullptr;
  std::optional<Integer> value = variable.is_shape || field.is_text
                                     ? draw_shape(drawing, domain)
                                     : draw_value(drawing, field, variable.pin, domain);
  if (value && field.has_value_traits && !field.is_text) {
    value = admit(drawing, field, domain, *value, [&](const Element& each) {
      return !drawing.trimmer.refutes({each.number, each.number});
    });
  }
  if (!value) drawing.dead_end(field.span, drawing.trimmer.failed_guard);
  return value;
}

std::int64_t printed_width(const Field& field, const Integer& number) {
  const auto digits = static_cast<std::int64_t>(number.bit_width() * 3 / 10) + 1;
  return std::max<std::int64_t>(digits, field.scale + 1) + (field.scale > 0 ? 2 : 1) + (number < 0 ? 1 : 0);
}

}  // namespace judge::input

#include "input/traits/admit.hpp"

#include <algorithm>

#include "input/model/evaluate.hpp"

namespace judge::input {
namespace {

std::optional<Element> random_member(const Expr& list, const Values& values, Random& random) {
  if (list.op == Op::state) {
    // What went in or came out lately is mostly still there, or else next to something that is.
    const State& bag = values.states[list.id];
    if (bag.size() == 0) return std::nullopt;
    return bag.changed(random.below(std::min(bag.changes(), 4 * bag.size())));
  }
  const Place place = locate(list, values);
  const Slice slice = values_at(place, values);
  if (slice.size() == 0) return std::nullopt;
  return values.columns[place.variable].at(slice.begin + random.below(slice.size()));
}

}  // namespace

const WrittenTrait* lacked_trait(const Field& field, const Values& values, const Element& value) {
  for (const WrittenTrait& trait : field.traits.written) {
    if (is_about_values(trait) && !trait.kind->admits({field, field.traits, trait, values}, value))
      return &trait;
  }
  return nullptr;
}

std::optional<Element> nearest_admitted(const Field& field, const Values& values, Element start,
                                        const Interval& span, const ValueTest& fits, int reach) {
  const auto will_do = [&](const Element& value) {
    values.count_work();
    return (field.is_text || span.contains(value.number)) && !lacked_trait(field, values, value) &&
           fits(value);
  };
  if (!field.is_text) start.number = span.nearest(start.number);
  if (will_do(start)) return start;
  if (field.traits.has(Trait::in)) {
    // Looked up at each step, since testing a value may replace the tally of a list.
    const auto next = [&](const Element& from, bool upwards) -> std::optional<Element> {
      const Tally& members = evaluate_tally(field.traits.argument(Trait::in), values);
      auto member = upwards ? members.upper_bound(from) : members.lower_bound(from);
      if (member == (upwards ? members.end() : members.begin())) return std::nullopt;
      if (!upwards) --member;
      return field.is_text || span.contains(member->first.number) ? std::optional(member->first)
                                                                  : std::nullopt;
    };
    for (std::optional<Element> above = start, below = start; reach > 0 && (above || below); --reach) {
      if (below && (below = next(*below, false)) && will_do(*below)) return below;
      if (above && (above = next(*above, true)) && will_do(*above)) return above;
    }
    return std::nullopt;
  }
  for (int distance = 1; !field.is_text && distance < reach && distance < span.count(); ++distance) {
    for (const Element& value : {Element{start.number - distance}, Element{start.number + distance}}) {
      if (will_do(value)) return value;
    }
  }
  return std::nullopt;
}

std::optional<Element> random_admitted(const Field& field, const Values& values, Element start,
                                       const Interval& span, const ValueTest& fits, Random& random) {
  constexpr int most_tries = 5;
  for (int tries = 0; tries < most_tries; ++tries) {
    if (field.traits.has(Trait::in)) {
      std::optional<Element> member = random_member(field.traits.argument(Trait::in), values, random);
      if (!member) break;
      start = std::move(*member);
    } else if (tries > 0) {
      if (field.is_text) break;
      start.number = random.within(span);
    }
    if (auto found = nearest_admitted(field, values, start, span, fits, tries == 0 ? 24 : 96)) return found;
  }
  return std::nullopt;
}

}  // namespace judge::input

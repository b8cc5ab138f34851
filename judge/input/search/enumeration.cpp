#include "input/search/enumeration.hpp"

#include <algorithm>
#include <utility>

#include "input/interrupt.hpp"
#include "input/model/evaluate.hpp"
#include "input/model/print.hpp"
#include "input/solve/trim.hpp"
#include "input/traits/admit.hpp"

namespace judge::input::search {
namespace {

constexpr std::size_t most_lightest_inputs = 500;

Interval pinned(const Interval& range, Pin pin) {
  return {pin == Pin::max ? range.high : range.low, pin == Pin::min ? range.low : range.high};
}

}  // namespace

Enumeration::Enumeration(const Description& description, std::size_t patience)
    : Walk(description.syntax()),
      description_(description),
      rule_(rules_of(syntax())),
      prefix_(syntax()),
      list_lengths_(syntax().fields.size()),
      patience_(patience) {}

std::optional<Enumerated> Enumeration::next() {
  for (std::size_t walks = 1; !complete_ && steps_ < patience_; ++walks) {
    if (walks % 256 == 0) stop_if_asked();
    std::optional<Enumerated> found = walk_once();
    if (found && !std::exchange(has_begun_, true) &&
        decisions_.paths_of_equal_weight() > most_lightest_inputs) {
      ranks_weigh_ = true;
      decisions_ = {};
      continue;
    }
    if (!wrong_weight_) note_thinning();
    decisions_.advance(wrong_weight_);
    if (decisions_.exhausted()) {
      complete_ = !std::exchange(heavier_exist_, false);
      ++weight_;
    }
    if (!found) continue;
    steps_ = 0;
    return found;
  }
  return std::nullopt;
}

std::optional<Enumerated> Enumeration::walk_once() {
  decisions_.rewind();
  prefix_.restart();
  weight_left_ = weight_;
  wrong_weight_ = false;
  if (!run(rule_, tree_)) return std::nullopt;
  wrong_weight_ = weight_left_ != 0;
  if (wrong_weight_) return std::nullopt;
  std::string text = print(syntax(), values());
  if (description_.validate(text)) return std::nullopt;
  return Enumerated{std::move(text), weight_};
}

void Enumeration::note_thinning() {
  for (const Decision& decision : decisions_.all()) {
    if (!decision.offer.thinned) continue;
    const Rule& rule = *decision.rule;
    Integer value = decision.offer.values[decision.taken];
    if (rule.piece != nullptr) value = rule.piece->characters[value.small()];
    std::vector<Integer>& taken = thinned_[*rule.variable];
    const auto place = std::lower_bound(taken.begin(), taken.end(), value, simpler);
    if (place == taken.end() || *place != value) taken.insert(place, value);
  }
}

std::vector<Thinned> Enumeration::thinned() const {
  std::vector<Thinned> names;
  for (const auto& [id, taken] : thinned_) {
    const Variable& variable = syntax().variables[id];
    Thinned& entry = names.emplace_back(Thinned{variable.name, {}});
    for (const Integer& value : taken) {
      entry.values.push_back(variable.type.is_text ? std::string(1, static_cast<char>(value.small()))
                                                   : decimal_string(value, variable.type.scale));
    }
  }
  return names;
}

bool Enumeration::pick(Node& node, Allowed allowed) {
  const Rule& rule = *node.rule;
  const Integer* value = decisions_.take([&] { return decide(rule, allowed); });
  if (value == nullptr) {
    wrong_weight_ = rule.is_shape;
    return false;
  }
  node.value = *value;
  if (rule.is_shape && depends_on_plain_values(rule)) decisions_.forbid_skipping();
  if (node.is(Rule::Kind::choice) || node.is(Rule::Kind::text)) return true;
  if (rule.is_shape) return spend(abs(node.value) + 1);
  return spend(1 + (ranks_weigh_ ? decisions_.latest_rank() : 0));
}

Decision Enumeration::decide(const Rule& rule, Allowed allowed) {
  if (rule.kind == Rule::Kind::choice || rule.kind == Rule::Kind::text) {
    return {&rule, {simplest_values(allowed[0], rule.parts.size())}, true};
  }
  if (rule.kind == Rule::Kind::character)
    return {&rule, offer_characters(rule), ranks_weigh_ || syntax().variables[*rule.variable].is_shape};
  const std::vector<Interval> ranges = feasible(rule, allowed);
  Offer offer = rule.is_shape ? offer_within_weight(ranges)
                              : offer_numbers(syntax(), rule, ranges, list_lengths_[rule.field->id]);
  if (rule.field->has_value_traits) admit(offer, rule, ranges);
  return {&rule, std::move(offer), rule.is_shape || ranks_weigh_};
}

/// In a thinned range, each value that lacks a trait makes way for the nearest that is not yet on offer.
void Enumeration::admit(Offer& offer, const Rule& number, Allowed allowed) const {
  std::vector<Integer> admitted;
  const auto is_new = [&](const Element& value) {
    return nearest(allowed, value.number) == value.number &&
           std::count(admitted.begin(), admitted.end(), value.number) == 0;
  };
  for (const Integer& value : offer.values) {
    const Interval span = offer.thinned ? hull(allowed.front(), allowed.back()) : Interval{value, value};
    if (const auto found = nearest_admitted(*number.field, values(), {value}, span, is_new))
      admitted.push_back(found->number);
  }
  sort_simplest_first(admitted);
  offer.thinned &= !admitted.empty();
  offer.values = std::move(admitted);
}

std::vector<Interval> Enumeration::feasible(const Rule& number, Allowed allowed) const {
  Interval whole = hull(allowed.front(), allowed.back());
  if (number.field->extents.empty()) whole = trim(syntax(), values(), *number.variable, whole);
  if (!whole.empty()) whole = pinned(whole, syntax().variables[*number.variable].pin);
  std::vector<Interval> ranges;
  for (const Interval& range : allowed) {
    if (const Interval part = intersection(range, whole); !part.empty()) ranges.push_back(part);
  }
  return ranges;
}

Offer Enumeration::offer_within_weight(Allowed allowed) {
  Offer offer;
  for (const Interval& range : allowed) {
    const Interval light = intersection(range, {-weight_left_, weight_left_});
    heavier_exist_ |= light != range;
    for (Integer value = light.low; value <= light.high; value += 1) offer.values.push_back(value);
  }
  sort_simplest_first(offer.values);
  return offer;
}

/// Whether what a shape number may be hangs on values before it that are no shape numbers themselves.
bool Enumeration::depends_on_plain_values(const Rule& number) const {
  bool depends = false;
  const auto look = [&](const Expr& part) {
    depends |= part.op == Op::state;
    depends |= part.op == Op::variable && !syntax().variables[part.id].is_shape &&
               values().columns[part.id].size() > 0;
  };
  for (const Option& option : number.field->options) {
    for_each_part(option.numbers.low, look);
    for_each_part(option.numbers.high, look);
  }
  for (const Id guard : syntax().guards_of[*number.variable])
    for_each_part(syntax().guards[guard].condition, look);
  return depends;
}

std::optional<std::size_t> Enumeration::length(Node& list, const Interval& allowed) {
  constexpr std::size_t longest_list = 1'000'000;
  const Rule& rule = *list.rule;
  Integer count = allowed.low;
  if (rule.is_shape) {
    const Interval range =
        rule.piece != nullptr ? pinned(allowed, syntax().variables[*rule.variable].pin) : allowed;
    const Integer* taken = decisions_.take([&] {
      return Decision{&rule, offer_within_weight({&range, 1}), true};
    });
    wrong_weight_ = taken == nullptr;
    if (taken == nullptr || !spend(*taken)) return std::nullopt;
    count = *taken;
  }
  // Giving up before the elements are tried saves trying them in every way.
  const bool of_cells =
      rule.parts[0].kind == Rule::Kind::number || rule.parts[0].kind == Rule::Kind::character;
  if (count > (of_cells ? weight_left_ : longest_list)) {
    wrong_weight_ = heavier_exist_ = true;
    return std::nullopt;
  }
  const bool is_matrix = rule.block == nullptr && rule.parts[0].kind == Rule::Kind::list;
  for (const Field* field : rule.lists)
    list_lengths_[field->id] = is_matrix ? weight_left_.small() : count.small();
  return count.small();
}

void Enumeration::enter(Node& node) {
  ++steps_;
  prefix_.enter(node, values());
  for (const Field* field : node.rule->lists) list_lengths_[field->id] = field->variables.size();
}

bool Enumeration::leave(Node& node) {
  if (node.is(Rule::Kind::word) && !spend(node.rule->piece->characters.size())) return false;
  if (node.is(Rule::Kind::text) && !is_new_text(node)) return false;
  return prefix_.add(node, values(), spelling());
}

/// Whether the text has a length that the overrides allow, and no earlier option spells it too.
bool Enumeration::is_new_text(const Node& text) {
  const std::optional<Interval>& lengths = syntax().variables[*text.rule->variable].narrowed;
  wrong_weight_ = lengths && !lengths->contains(spelling().size());
  const std::vector<Option>& options = text.rule->field->options;
  return !wrong_weight_ &&
         std::none_of(options.begin(), options.begin() + text.value.small(),
                      [&](const Option& earlier) { return matches(earlier, spelling(), values()); });
}

bool Enumeration::spend(const Integer& weight) {
  weight_left_ -= weight;
  if (weight_left_ < 0) wrong_weight_ = heavier_exist_ = true;
  return weight_left_ >= 0;
}

}  // namespace judge::input::search

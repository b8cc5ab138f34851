#include "input/search/odometer.hpp"

#include <algorithm>
#include <utility>

#include "input/model/evaluate.hpp"
#include "input/model/print.hpp"
#include "input/solve/trim.hpp"

namespace judge::input::search {
namespace {

Interval pinned(const Interval& range, Pin pin) {
  return {pin == Pin::max ? range.high : range.low, pin == Pin::min ? range.low : range.high};
}

}  // namespace

Odometer::Odometer(const Description& description, std::size_t patience)
    : Walk(description.syntax()),
      description_(description),
      slot_(slots_of(syntax())),
      prefix_(syntax()),
      list_lengths_(syntax().fields.size()),
      patience_(patience) {}

std::optional<Enumerated> Odometer::next() {
  while (!complete_ && steps_ < patience_) {
    std::optional<Enumerated> found = walk_once();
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

std::optional<Enumerated> Odometer::walk_once() {
  decisions_.rewind();
  prefix_.restart();
  weight_left_ = weight_;
  wrong_weight_ = false;
  if (!run(slot_, tree_)) return std::nullopt;
  wrong_weight_ = weight_left_ != 0;
  if (wrong_weight_) return std::nullopt;
  std::string text = print(syntax(), values());
  if (description_.validate(text)) return std::nullopt;
  return Enumerated{std::move(text), weight_};
}

void Odometer::note_thinning() {
  for (const Decision& decision : decisions_.all()) {
    if (!decision.offer.thinned) continue;
    const Slot& slot = *decision.slot;
    Integer value = decision.offer.values[decision.taken];
    if (slot.piece != nullptr) value = slot.piece->characters[value.small()];
    std::vector<Integer>& taken = thinned_[*slot.variable];
    const auto place = std::lower_bound(taken.begin(), taken.end(), value, simpler);
    if (place == taken.end() || *place != value) taken.insert(place, value);
  }
}

std::vector<Thinned> Odometer::thinned() const {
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

bool Odometer::pick(Node& node, Allowed allowed) {
  const Slot& slot = *node.slot;
  const Integer* value = decisions_.take([&] { return decide(slot, allowed); });
  if (value == nullptr) {
    wrong_weight_ = slot.is_shape;
    return false;
  }
  node.value = *value;
  if (slot.is_shape && depends_on_plain_values(slot)) decisions_.forbid_skipping();
  if (node.is(Slot::Kind::choice) || node.is(Slot::Kind::text)) return true;
  return spend(slot.is_shape ? abs(node.value) + 1 : 1);
}

Decision Odometer::decide(const Slot& slot, Allowed allowed) {
  if (slot.kind == Slot::Kind::choice || slot.kind == Slot::Kind::text) {
    return {&slot, {simplest_values(allowed[0], slot.parts.size())}, true};
  }
  if (slot.kind == Slot::Kind::character)
    return {&slot, offer_characters(slot), syntax().variables[*slot.variable].is_shape};
  const std::vector<Interval> ranges = feasible(slot, allowed);
  if (slot.is_shape) return {&slot, offer_within_weight(ranges), true};
  return {&slot, offer_numbers(syntax(), slot, ranges, list_lengths_[slot.field->id]), false};
}

std::vector<Interval> Odometer::feasible(const Slot& number, Allowed allowed) const {
  Interval whole = hull(allowed.front(), allowed.back());
  if (number.field->extents.empty()) whole = trim(syntax(), values(), *number.variable, whole);
  if (!whole.empty()) whole = pinned(whole, syntax().variables[*number.variable].pin);
  std::vector<Interval> ranges;
  for (const Interval& range : allowed) {
    if (const Interval part = intersection(range, whole); !part.empty()) ranges.push_back(part);
  }
  return ranges;
}

Offer Odometer::offer_within_weight(Allowed allowed) {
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
bool Odometer::depends_on_plain_values(const Slot& number) const {
  bool depends = false;
  const auto look = [&](const Expr& part) {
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

std::optional<std::size_t> Odometer::length(Node& list, const Interval& allowed) {
  constexpr std::size_t longest_list = 1'000'000;
  const Slot& slot = *list.slot;
  Integer count = allowed.low;
  if (slot.is_shape) {
    const Interval range =
        slot.piece != nullptr ? pinned(allowed, syntax().variables[*slot.variable].pin) : allowed;
    const Integer* taken = decisions_.take([&] {
      return Decision{&slot, offer_within_weight({&range, 1}), true};
    });
    wrong_weight_ = taken == nullptr;
    if (taken == nullptr || !spend(*taken)) return std::nullopt;
    count = *taken;
  }
  // Giving up before the elements are tried saves trying them in every way.
  const bool of_cells =
      slot.parts[0].kind == Slot::Kind::number || slot.parts[0].kind == Slot::Kind::character;
  if (count > (of_cells ? weight_left_ : longest_list)) {
    wrong_weight_ = heavier_exist_ = true;
    return std::nullopt;
  }
  const bool is_matrix = slot.block == nullptr && slot.parts[0].kind == Slot::Kind::list;
  for (const Field* field : slot.lists)
    list_lengths_[field->id] = is_matrix ? weight_left_.small() : count.small();
  return count.small();
}

void Odometer::enter(Node& node) {
  ++steps_;
  prefix_.enter(node);
  for (const Field* field : node.slot->lists) list_lengths_[field->id] = field->variables.size();
}

bool Odometer::leave(Node& node) {
  if (node.is(Slot::Kind::word) && !spend(node.slot->piece->characters.size())) return false;
  if (node.is(Slot::Kind::text) && !is_new_text(node)) return false;
  return prefix_.add(node, values(), spelling());
}

/// Whether the text has a length that the overrides allow, and no earlier option spells it too.
bool Odometer::is_new_text(const Node& text) {
  const std::optional<Interval>& lengths = syntax().variables[*text.slot->variable].narrowed;
  wrong_weight_ = lengths && !lengths->contains(spelling().size());
  const std::vector<Option>& options = text.slot->field->options;
  return !wrong_weight_ &&
         std::none_of(options.begin(), options.begin() + text.value.small(),
                      [&](const Option& earlier) { return matches(earlier, spelling(), values()); });
}

bool Odometer::spend(const Integer& weight) {
  weight_left_ -= weight;
  if (weight_left_ < 0) wrong_weight_ = heavier_exist_ = true;
  return weight_left_ >= 0;
}

}  // namespace judge::input::search

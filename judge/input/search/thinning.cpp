#include "input/search/thinning.hpp"

#include <algorithm>

#include "input/search/node.hpp"

namespace judge::input::search {
namespace {

constexpr std::size_t widest_whole_range = 6;
constexpr std::size_t kept_of_a_lone_number = 8;
constexpr std::size_t kept_in_a_list = 3;

/// Whether the range is as wide as something that the weight already limits, like `1..n`.
bool follows_shape(const Syntax& syntax, const Field& field, const Interval& range) {
  if (range.low < 0) return false;
  return std::any_of(field.options.begin(), field.options.end(), [&](const Option& option) {
    const Expr* name = name_give_or_take(option.numbers.high);
    if (name == nullptr) return false;
    if (name->op == Op::index) return true;
    const Variable& variable = syntax.variables[name->id];
    return variable.is_shape || variable.type.is_text;
  });
}

void offer_range(Offer& offer, const Interval& range, std::size_t kept) {
  std::vector<Integer> values =
      simplest_values(range, range.count() <= widest_whole_range ? widest_whole_range : kept);
  values.insert(values.end(), {range.low, range.high});
  sort_simplest_first(values);
  offer.thinned |= range.count() > values.size();
  offer.values.insert(offer.values.end(), values.begin(), values.end());
}

}  // namespace

std::vector<Integer> simplest_values(const Interval& range, std::size_t count) {
  std::vector<Integer> values;
  const Integer wanted = std::min(range.count(), Integer(count));
  for (Integer distance = abs(range.nearest(0)); wanted > values.size(); distance += 1) {
    if (range.contains(distance)) values.push_back(distance);
    if (distance != 0 && range.contains(-distance) && wanted > values.size()) values.push_back(-distance);
  }
  return values;
}

Offer offer_numbers(const Syntax& syntax, const Rule& number, std::span<const Interval> allowed,
                    std::size_t list_length) {
  // `1..n or 1e9..2e9` has one range that follows a shape and one that does not.
  constexpr std::size_t widest_shape = 4096;
  const Field& field = *number.field;
  std::size_t kept = field.block || !field.extents.empty() ? kept_in_a_list : kept_of_a_lone_number;
  // A trait such as `covering` may need as many different values as `distinct` does.
  if (field.traits.bars_ties() || (field.has_list_traits && field.traits.has(Trait::other)))
    kept = std::max(kept, list_length);
  Offer offer;
  for (const Interval& range : allowed)
    offer_range(offer, range,
                follows_shape(syntax, field, range) && range.count() <= widest_shape ? widest_shape : kept);
  sort_simplest_first(offer.values);
  return offer;
}

Offer offer_characters(const Rule& character) {
  const std::string& members = character.piece->characters;
  Offer offer;
  offer_range(offer, {0, members.size() - 1}, kept_in_a_list);
  for (const char needed : character.once) {
    if (const std::size_t rank = members.find(needed); rank != std::string::npos)
      offer.values.emplace_back(rank);
  }
  sort_simplest_first(offer.values);
  offer.thinned = offer.values.size() < members.size();
  return offer;
}

void sort_simplest_first(std::vector<Integer>& values) {
  std::sort(values.begin(), values.end(), simpler);
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

}  // namespace judge::input::search

#include "input/search/likely_values.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "input/draw/numbers.hpp"

namespace judge::input::search {

Integer LikelyValues::value_for(const Node& node, const IndexedTree& tree) {
  const Rule& rule = *node.rule;
  if (node.is(Rule::Kind::character)) {
    const std::string word = random.one_in(2) ? word_for(*rule.piece) : std::string();
    const std::string& members = rule.piece->characters;
    return word.empty() ? random.below(members.size()) : members.find(random.pick(word));
  }
  if (!node.is(Rule::Kind::number)) return random.below(rule.parts.size());

  constexpr int most_tries = 6;
  const Interval range = range_of(node, tree);
  for (int tries = 0; tries < most_tries; ++tries) {
    Integer value = number_for(node, tree, range);
    if (range.low < 0 && random.one_in(4)) value = -value;
    if (range.contains(value)) return value;
  }
  return random.within(range);
}

Interval LikelyValues::range_of(const Node& number, const IndexedTree& tree) const {
  const Rule& rule = *number.rule;
  Interval range = syntax.variables[*rule.variable].bounds;
  if (!number_size.is_max()) range = window_around(range, 0, values_at_size(*rule.field, number_size));
  // A position is likely to be anywhere along its axis, however far the axis might have reached.
  for (const Axis& axis : tree.axes) {
    if (rule.points_into && tree.nodes[axis.anchor]->rule->variable == rule.points_into)
      range.high = range.nearest(axis.units);
    if (axis.scope != 0) break;
  }
  return range;
}

Integer LikelyValues::number_for(const Node& node, const IndexedTree& tree, const Interval& range) {
  const Integer unit = Integer::power_of_ten(node.rule->field->scale);
  const auto another = [&] {
    const Node& other = *tree.nodes[random.pick(tree.values)];
    return other.is(Rule::Kind::number) ? other.value : node.value;
  };
  const Integer nudge = random.one_in(2) ? Integer() : random.within({-1, 1});
  const Integer factor = random.within({2, 4});
  const Integer earlier = another();
  const Integer named = dictionary.numbers.empty() ? earlier : random.pick(dictionary.numbers) * unit;
  if (unit > 1 && random.one_in(3)) {
    // Whole numbers, halves and the like are where rounding goes wrong.
    constexpr std::array parts_of_a_unit = {1, 2, 2, 4, 10};
    const Integer step = unit / random.pick(parts_of_a_unit);
    return node.value / step * step + (random.one_in(3) ? nudge : Integer());
  }
  switch (random.below(16)) {
    case 0:
    case 1:
    case 2:
      return named + nudge;
    case 3:
      return named * log_uniform(random, {1, std::max(range.high / std::max(abs(named), unit), factor)}) +
             nudge;
    case 4:
    case 5:
      return near_bound(random, range);
    case 6:
    case 7:
      return range.nearest(0) + unit * random.below(4);
    case 8:
      return earlier + nudge;
    case 9: {
      const Integer second = another();
      return (random.one_in(3)   ? earlier * second
              : random.one_in(2) ? earlier + second
                                 : earlier - second) +
             nudge;
    }
    case 10:
      return (random.one_in(2) ? earlier * factor : earlier / factor) + nudge;
    case 11:
      return node.value + random.within({-factor, factor});
    case 12:
      return near_power(random, range);
    case 13: {
      const std::uint64_t exponent = random.one_in(4) ? 3 : 2;
      return power(log_uniform(random, {1, power(2, range.high.bit_width() / exponent + 1)}), exponent) +
             nudge;
    }
    default:
      return log_uniform(random, range);
  }
}

std::string LikelyValues::word_for(const Piece& piece) {
  std::vector<std::string> words;
  for (const std::string& word : dictionary.words) {
    if (word.find_first_not_of(piece.characters) == std::string::npos) words.push_back(word);
  }
  if (words.empty()) return {};
  std::string joined = random.pick(words);
  while (random.one_in(3)) joined += random.pick(words);
  return joined;
}

}  // namespace judge::input::search

#include "input/draw/swarm.hpp"

#include <map>
#include <string_view>

#include "input/draw/numbers.hpp"

namespace judge::input {
namespace {

template <typename Mode>
Mode any_mode_up_to(Random& random, Mode last) {
  return static_cast<Mode>(random.below(static_cast<std::uint64_t>(last) + 1));
}

Modes any_modes(Random& random) {
  Modes modes;
  modes.numbers = any_mode_up_to(random, NumberMode::pool);
  if (random.one_in(2))
    modes.order = static_cast<OrderMode>(1 + random.below(static_cast<std::uint64_t>(OrderMode::organ_pipe)));
  modes.text = any_mode_up_to(random, TextMode::edited);
  modes.pairs = any_mode_up_to(random, PairMode::whole_range);
  modes.mix = any_mode_up_to(random, MixMode::phases);
  modes.tree = any_mode_up_to(random, TreeMode::uniform);
  modes.graph = any_mode_up_to(random, GraphMode::repeats);
  modes.shuffle_graph = !random.one_in(4);
  modes.seed = random.next();
  return modes;
}

Modes as_styled(const Modes& modes, const Style& style) {
  return {style.numbers.value_or(modes.numbers),
          style.order.value_or(modes.order),
          style.text.value_or(modes.text),
          style.pairs.value_or(modes.pairs),
          style.mix.value_or(modes.mix),
          style.tree.value_or(modes.tree),
          style.graph.value_or(modes.graph),
          style.shuffle_graphs.value_or(modes.shuffle_graph),
          modes.seed};
}

/// Equal for fields with the same class or range.
std::string_view range_key(const Syntax& syntax, const Field& field) {
  const Option& option = field.options.back();
  return field.is_text ? std::string_view(option.pieces.back().characters) : syntax.source.at(option.span);
}

/// Like `1..n`, which the size of the input already limits.
bool is_position(const Syntax& syntax, const Field& field) {
  const Expr& high = field.options[0].numbers.high;
  return high.op == Op::variable && syntax.variables[high.id].is_shape;
}

bool is_end_of_interval(const Syntax& syntax, const Field& field) {
  const bool is_left =
      field.id + 1 < syntax.fields.size() && left_end_for(syntax, syntax.fields[field.id + 1]);
  return field.traits.is_ordered() || is_left || left_end_for(syntax, field);
}

}  // namespace

const Field* left_end_for(const Syntax& syntax, const Field& right) {
  if (right.id == 0 || right.is_text || !right.extents.empty() || right.variables.size() > 1) return nullptr;
  const Field& left = syntax.fields[right.id - 1];
  const Expr& low = right.options[0].numbers.low;
  const Expr& start = low.op == Op::add ? low.operands[0] : low;
  const bool follows = left.row == right.row && left.variables.size() == 1 && start.op == Op::variable &&
                       start.id == left.variables[0];
  return follows ? &left : nullptr;
}

Swarm::Swarm(const Syntax& syntax, Size size, const Style& style, Random& random) {
  constexpr std::uint64_t brute_force_size = 10;
  const bool same_ranges_share = random.one_in(2);
  const bool all_near_zero = random.one_in(2) && size.steps <= brute_force_size;
  std::map<std::string_view, Modes> by_range;
  for (const Field& field : syntax.fields) {
    Modes modes = any_modes(random);
    if (all_near_zero) modes.numbers = NumberMode::near_zero;
    const Modes& first = by_range.emplace(range_key(syntax, field), modes).first->second;
    if (same_ranges_share) {
      modes.numbers = first.numbers;
      modes.text = first.text;
      modes.seed = first.seed;
    }
    // Two numbers that merely share a range, like x and y, are mostly left independent.
    if (!is_end_of_interval(syntax, field) && !random.one_in(4)) modes.pairs = PairMode::independent;
    if (left_end_for(syntax, field)) modes.pairs = fields.back().pairs;
    fields.push_back(as_styled(modes, style));
    if (!style.number_size.is_max() && !is_position(syntax, field))
      fields.back().most_values = values_at_size(field, style.number_size);
  }
  while (blocks.size() < syntax.blocks.size()) blocks.push_back(as_styled(any_modes(random), style));
  while (choices.size() < syntax.choices.size()) choices.push_back(as_styled(any_modes(random), style));
}

std::size_t pick_mixed(Random& random, const Modes& modes, std::size_t count, Progress progress) {
  if (count == 1) return 0;
  Random fixed(modes.seed);
  const std::size_t favourite = fixed.below(count);
  const std::size_t any = random.below(count);
  switch (modes.mix) {
    case MixMode::subset:
      return (fixed.next() >> (any % 64)) % 2 == 1 ? any : favourite;
    case MixMode::dominant:
      return random.one_in(10) ? any : favourite;
    case MixMode::phases: {
      const std::size_t phases = count * (1 + fixed.below(2));
      return (favourite + progress.done * phases / progress.count) % count;
    }
    default:
      return any;
  }
}

}  // namespace judge::input

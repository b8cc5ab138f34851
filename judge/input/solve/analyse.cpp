#include "input/solve/analyse.hpp"

#include <algorithm>

#include "input/model/limits.hpp"
#include "input/parse/placement.hpp"
#include "input/solve/guards.hpp"
#include "input/solve/trim.hpp"

namespace judge::input {
namespace {

constexpr std::size_t most_work_on_bounds = 3'000'000;

/// Marks the names that make `expr` grow. A comparison is only ever 0 or 1, so it makes nothing grow.
void mark_shapes(Syntax& syntax, const Expr& expr) {
  const bool of_list = !expr.operands.empty() && expr.operands[0].type.rank > 0;
  if (expr.op == Op::compare || expr.op == Op::count || (expr.op == Op::len && of_list)) return;
  if (expr.op == Op::variable) syntax.variables[expr.id].is_shape = true;
  for (const Expr& operand : expr.operands) mark_shapes(syntax, operand);
}

void mark_shapes(Syntax& syntax, const Range& range) {
  mark_shapes(syntax, range.low);
  mark_shapes(syntax, range.high);
}

void find_shapes(Syntax& syntax) {
  for (const Block& block : syntax.blocks) {
    mark_shapes(syntax, block.extent.range);
    if (block.endpoints) mark_shapes(syntax, syntax.fields[*block.endpoints].options[0].numbers);
  }
  // Backwards, since a shape number makes shape numbers of the earlier names in its lower bound.
  for (auto field = syntax.fields.rbegin(); field != syntax.fields.rend(); ++field) {
    bool any_shape = false;
    for (const Id id : field->variables) {
      bool& is_shape = syntax.variables[id].is_shape;
      is_shape = is_shape || field->traits.has(Trait::total);
      any_shape = any_shape || is_shape;
    }
    for (const Extent& extent : field->extents) mark_shapes(syntax, extent.range);
    for (const Option& option : field->options) {
      if (any_shape) mark_shapes(syntax, option.numbers.low);
      for (const Piece& piece : option.pieces) mark_shapes(syntax, piece.length);
    }
  }
}

Interval widest_bounds(const Field& field) {
  if (field.is_text) return {0, limits::input_bytes};
  const Integer largest = Integer::power_of_ten(limits::digits) - 1;
  return {-largest, largest};
}

/// For bounds that use the array's own elements: if elements within a guess give bounds within it, so do all.
void guess_own_bounds(Syntax& syntax, const Field& field, Estimator& estimator) {
  constexpr int most_guesses = 4;
  Interval& bounds = syntax.variables[field.variables[0]].bounds;
  bounds = widest_bounds(field);
  const Interval widest = estimator.of(field).value_or(bounds);
  const Integer start = abs(widest.low) < abs(widest.high) ? widest.low : widest.high;
  bounds = {start, start};
  for (int guesses = 0; guesses < most_guesses; ++guesses) {
    const Interval wider = hull(bounds, estimator.of(field).value_or(widest));
    if (std::exchange(bounds, wider) == wider) return;
  }
  bounds = widest;
}

void estimate_bounds(Syntax& syntax) {
  const Values nothing(syntax);
  Estimator estimator(syntax, nothing);
  for (const Field& field : syntax.fields) {
    const Interval earlier = syntax.variables[field.variables[0]].bounds;
    if (field.uses_own_elements && estimator.work < most_work_on_bounds)
      guess_own_bounds(syntax, field, estimator);
    const Estimate estimate = estimator.work < most_work_on_bounds ? estimator.of(field) : std::nullopt;
    const Interval range = estimate ? *estimate : widest_bounds(field);
    syntax.variables[field.variables[0]].bounds = earlier;
    for (const Id id : field.variables) {
      Variable& variable = syntax.variables[id];
      Interval bounds = variable.narrowed ? intersection(range, *variable.narrowed) : range;
      // A guard reports an empty range, if it is ever reached.
      if (bounds.empty()) bounds = variable.narrowed.value_or(Interval{range.low, range.low});
      variable.bounds = field.id == variable.fields[0] ? bounds : hull(variable.bounds, bounds);
    }
  }
}

bool may_hold_space(const Option& option) {
  return std::any_of(option.pieces.begin(), option.pieces.end(),
                     [](const Piece& piece) { return piece.members[' ']; });
}

void find_rest_of_line_texts(Syntax& syntax) {
  const Values nothing(syntax);
  Estimator estimator(syntax, nothing);
  for (Field& field : syntax.fields) {
    if (!field.is_text) continue;
    const Variable& variable = syntax.variables[field.variables[0]];
    const Interval lengths =
        variable.fields.size() == 1 ? variable.bounds : estimator.of(field).value_or(Interval{});
    field.takes_rest_of_line =
        lengths.low <= 0 || std::any_of(field.options.begin(), field.options.end(), may_hold_space);
  }
}

[[noreturn]] void refuse(const Syntax& syntax, const Guard& guard) {
  throw syntax.source.error(guard.span, guard.need, "no input can meet this description");
}

void refuse_false_guards(const Syntax& syntax) {
  const Values nothing(syntax);
  Trimmer trimmer(syntax, nothing);
  for (const Guard& guard : syntax.guards) {
    if (!guard.alternative && trimmer.estimator.work < most_work_on_bounds && trimmer.fails(guard))
      refuse(syntax, guard);
  }
}

void tighten_bounds(Syntax& syntax) {
  const Values nothing(syntax);
  Trimmer trimmer(syntax, nothing);
  const auto surely_runs = [&](Id block) { return trimmer.surely_runs(syntax.blocks[block]); };
  for (Id id = 0; id < syntax.variables.size() && trimmer.estimator.work < most_work_on_bounds; ++id) {
    const Field& field = syntax.fields[syntax.variables[id].fields[0]];
    if (!field.extents.empty() || field.in_alternative) continue;
    trimmer.aim_from_start(id);
    const Interval bounds = trimmer.trim(syntax.variables[id].bounds);
    const std::vector<Id> blocks = block_chain(syntax, field.block);
    if (!bounds.empty()) {
      syntax.variables[id].bounds = bounds;
    } else if (trimmer.failed_guard && std::all_of(blocks.begin(), blocks.end(), surely_runs)) {
      refuse(syntax, *trimmer.failed_guard);
    }
  }
}

}  // namespace

void analyse(Syntax& syntax) {
  find_shapes(syntax);
  estimate_bounds(syntax);
  find_rest_of_line_texts(syntax);
  check_endings(syntax);
  analyse_constraints(syntax);
}

void analyse_constraints(Syntax& syntax) {
  estimate_bounds(syntax);
  derive_guards(syntax);
  refuse_false_guards(syntax);
  // The second sweep carries what was learnt of later names back to earlier ones.
  tighten_bounds(syntax);
  tighten_bounds(syntax);
}

}  // namespace judge::input

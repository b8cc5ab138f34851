#include "input/draw/require.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "input/draw/numbers.hpp"
#include "input/model/evaluate.hpp"
#include "input/model/limits.hpp"
#include "input/model/list_summary.hpp"
#include "input/traits/once.hpp"

namespace judge::input {
namespace {

Integer gap_between(const Integer& left, Relation relation, const Integer& right) {
  switch (relation) {
    case Relation::less:
      return std::max(left - right + 1, Integer());
    case Relation::at_most:
      return std::max(left - right, Integer());
    case Relation::equal:
      return abs(left - right);
    case Relation::unequal:
      return left == right;
    default:
      return gap_between(right, relation == Relation::greater ? Relation::less : Relation::at_most, left);
  }
}

/// How far a condition is from holding; 0 if it does.
Integer distance_from_true(const Expr& condition, const Values& values) {
  if (evaluate(condition, values) != 0) return 0;
  const std::vector<Expr>& operands = condition.operands;
  if (condition.op == Op::logical_and)
    return distance_from_true(operands[0], values) + distance_from_true(operands[1], values);
  if (condition.op == Op::logical_or)
    return std::min(distance_from_true(operands[0], values), distance_from_true(operands[1], values));
  if (condition.op != Op::compare || operands[0].type.is_text) return 1;
  Integer gap;
  for (std::size_t at = 0; at < condition.relations.size(); ++at) {
    const Expr& left = operands[at];
    const Expr& right = operands[at + 1];
    const int scale = std::max(left.type.scale, right.type.scale);
    gap += gap_between(rescale(evaluate(left, values), left.type.scale, scale), condition.relations[at],
                       rescale(evaluate(right, values), right.type.scale, scale));
  }
  return gap;
}

/// A call such as `count(E for i in 1..n)`, in which each index adds a term.
bool adds_terms(const Expr& expr) {
  return (expr.op == Op::sum || expr.op == Op::all || expr.op == Op::exists) &&
         expr.operands[0].op == Op::each;
}

void find_sums(Expr& expr, std::vector<Expr*>& found) {
  if (adds_terms(expr)) return found.push_back(&expr);
  if (expr.op == Op::each) return;
  for (Expr& operand : expr.operands) find_sums(operand, found);
}

Expr opposite_of(Expr condition) {
  constexpr std::array opposites = {Relation::at_least, Relation::greater, Relation::unequal,
                                    Relation::equal,    Relation::less,    Relation::at_most};
  if (condition.op != Op::compare || condition.relations.size() > 1)
    return operation(Op::logical_not, {std::move(condition)});
  condition.relations[0] = opposites.at(static_cast<std::size_t>(condition.relations[0]));
  return condition;
}

/// What one index adds to the call: for `all`, whether its condition fails.
Expr term_of(const Expr& call) {
  const Expr& body = call.operands[0].operands[0];
  if (call.op == Op::all) return opposite_of(body);
  return call.op == Op::exists && body.op != Op::compare ? operation(Op::logical_not, {opposite_of(body)})
                                                         : body;
}

/// Changes one value at a time, and keeps each change that brings the condition no further from holding.
class ConditionSolver {
 public:
  ConditionSolver(Drawing& drawing, const Expr& condition, std::size_t start)
      : drawing_(drawing),
        values_(drawing.values),
        random_(drawing.random),
        condition_(condition),
        start_(start) {}

  bool solve(std::size_t least_steps = 64) {
    constexpr std::size_t most_passes = 6;
    bool has_sums = false;
    for_each_part(condition_, [&](const Expr& part) { has_sums |= adds_terms(part); });
    for (std::size_t pass = 0; has_sums && pass < most_passes; ++pass) {
      const bool was_met = change_terms(pass);
      if (evaluate(condition_, values_) != 0) return true;
      if (!was_met && pass > 0) break;
    }
    return change_values(least_steps);
  }

 private:
  /// Goes once through the indices of one call, and moves each term the way that helps. The calls are
  /// replaced by their running values, since working them out after each change would take quadratic time.
  /// Returns whether those values meet the condition.
  bool change_terms(std::size_t pass) {
    Expr frozen = condition_;
    std::vector<Expr*> calls;
    find_sums(frozen, calls);
    if (calls.empty()) return false;
    Expr& chosen = *calls[pass % calls.size()];
    const Expr call = chosen;
    for (Expr* each : calls) {
      if (each != &chosen) *each = constant(evaluate(*each, values_), each->type.scale);
    }
    const Expr term = term_of(call);
    const Expr& indices = call.operands[0];
    chosen = constant(
        evaluate(
            operation(Op::sum, {over_indices(indices.id, {term, indices.operands[1], indices.operands[2]})}),
            values_),
        term.type.scale);
    if (call.op != Op::sum)
      chosen = comparison(chosen, call.op == Op::all ? Relation::equal : Relation::greater, constant(0));
    Integer& total = (call.op == Op::sum ? chosen : chosen.operands[0]).number;
    const auto gap_with = [&](int change) {
      total += change;
      Integer gap = distance_from_true(frozen, values_);
      total -= change;
      return gap;
    };
    const Integer first = evaluate(indices.operands[1], values_);
    std::vector<std::uint32_t> offsets(
        Interval{first, evaluate(indices.operands[2], values_)}.count().small());
    std::iota(offsets.begin(), offsets.end(), 0);
    if (call.op != Op::all) random_.shuffle(offsets);
    const bool is_truth = term.op >= Op::compare && term.op <= Op::logical_or;
    const Expr term_is_false = call.op == Op::all ? indices.operands[0] : opposite_of(term);
    const Expr& term_is_true = call.op == Op::exists ? indices.operands[0] : term;
    Expr term_moves = comparison(term, Relation::equal, constant(0, term.type.scale));
    std::size_t misses = 0;
    for (std::size_t done = 0; done < offsets.size() && misses < 100 + done / 2; ++done) {
      const Integer gap = gap_with(0);
      const bool raise = gap_with(1) < gap;
      if (!raise && gap_with(-1) >= gap) break;
      values_.indices[indices.id] = first + offsets[done];
      const Integer old = evaluate(term, values_);
      if (is_truth && raise == (old != 0)) continue;
      // One term can seldom close the whole gap, so it soon makes way for the next.
      term_moves.operands[1].number = raise ? old + gap : old - gap;
      ConditionSolver(drawing_,
                      !is_truth ? term_moves
                      : raise   ? term_is_true
                                : term_is_false,
                      start_)
          .solve(is_truth ? 64 : 6);
      const Integer change = evaluate(term, values_) - old;
      total += change;
      misses += change == 0 && is_truth ? 1 : 0;
    }
    return gap_with(0) == 0;
  }

  bool change_values(std::size_t least_steps) {
    constexpr std::size_t most_work = 4'000'000;
    gap_ = distance_from_true(condition_, values_);
    targets_.clear();
    cells_ = 0;
    cost_ = 1;
    find_targets(condition_);
    std::sort(targets_.begin(), targets_.end(), [](const Target& a, const Target& b) {
      return std::tie(a.variable, a.slice.begin, a.slice.end, a.character) <
             std::tie(b.variable, b.slice.begin, b.slice.end, b.character);
    });
    const std::size_t steps = targets_.empty() ? 0 : least_steps + std::min(16 * cells_, most_work / cost_);
    next_cell_ = random_.below(cells_);
    // Giving up after a round without progress keeps hopeless conditions cheap.
    std::size_t stalled = 0;
    for (std::size_t step = 0; step < steps && stalled < least_steps + cells_ && gap_ > 0; ++step) {
      // Changing the latest value spares the indices that are already done.
      const Target& target = step < least_steps / 2 ? targets_.back() : random_.pick(targets_);
      const Integer before = gap_;
      change(target);
      stalled = gap_ < before ? 0 : stalled + 1;
      drawing_.cells += 2 * cost_;
      values_.count_work(cost_);
    }
    return gap_ == 0;
  }

  /// Values that the condition reads.
  struct Target {
    Id variable = 0;
    Slice slice;
    std::optional<std::size_t> character;
  };

  const Field& field_of(Id variable) const {
    return drawing_.syntax.fields[drawing_.syntax.variables[variable].fields[0]];
  }

  /// Whether a value can change, or two can swap, without breaking what else is said about the field.
  bool is_free(Id id) const {
    const Variable& variable = drawing_.syntax.variables[id];
    const Field& field = field_of(id);
    const Traits& traits = field.traits;
    const bool is_endpoint = is_pair(drawing_.syntax, field);
    if (field.has_value_traits || field.uses_own_elements || traits.has(Trait::other)) return false;
    if (field.span.begin < start_ || variable.fields.size() > 1 || is_endpoint || variable.pin != Pin::none)
      return false;
    if (traits.is_ordered() || traits.has(Trait::runs) || traits.has(Trait::tree) ||
        traits.has(Trait::symmetric))
      return false;
    if (field.is_text) return !field.has_list_traits;
    return !variable.is_shape && !traits.has(Trait::diagonal) &&
           !(field.has_list_traits && field.list == ListKind::names) &&
           !(field.bounds_vary && field.extents.size() != 1);
  }

  void find_targets(const Expr& expr) {
    if (expr.op == Op::each) {
      for_each_part(expr.operands[0], [&](const Expr& part) {
        if (part.op == Op::variable) find_targets(part);
      });
      cost_ += cells_;
      return;
    }
    const bool is_reference = expr.op == Op::subscript || expr.op == Op::slice ||
                              (expr.op == Op::variable && (expr.type.rank > 0 || expr.type.is_text));
    if (!is_reference) {
      const std::size_t cells_before = cells_;
      if (expr.op == Op::len) return;
      for (const Expr& operand : expr.operands) find_targets(operand);
      const bool rescans = expr.op == Op::min || expr.op == Op::max || expr.op == Op::gcd ||
                           expr.op == Op::bit_xor || (expr.op == Op::count && expr.operands[0].type.rank > 0);
      if (rescans) cost_ += (cells_ - cells_before) / 16;
      return;
    }
    try {
      add_target(locate(expr, values_));
    } catch (const Undefined&) {
      return;  // It is behind a && or ||, and not read.
    }
  }

  void add_target(const Place& place) {
    const Column& column = values_.columns[place.variable];
    const Slice slice = values_at(place, values_);
    if (slice.size() == 0 || !is_free(place.variable)) return;
    targets_.push_back({place.variable, slice, place.character});
    cells_ += column.texts.empty() || place.character ? slice.size()
                                                      : slice.size() * column.texts[slice.begin].size();
  }

  bool keep_change() {
    try {
      Integer gap = distance_from_true(condition_, values_);
      if (gap > gap_) return false;
      gap_ = std::move(gap);
      return true;
    } catch (const Undefined&) {
      drawing_.cells += 50;
      return false;
    }
  }

  void change(const Target& target) {
    const std::size_t position = target.slice.begin + ++next_cell_ % target.slice.size();
    const Field& field = field_of(target.variable);
    Column& column = values_.columns[target.variable];
    if (field.is_text) {
      const std::size_t length = column.texts[position].size();
      if (length > 0)
        change_character(field, column, position,
                         target.character.value_or(next_cell_ / target.slice.size() % length));
      return;
    }
    const Integer old = column.numbers[position];
    if (!field.has_list_traits) {
      replace_number(column, position, new_number(target.variable, position));
      const Integer before = gap_;
      if (!keep_change()) replace_number(column, position, old);
      if (gap_ == before && random_.one_in(2)) raising_ = !raising_;
      return;
    }
    const std::size_t level =
        drawing_.syntax.variables[target.variable].depth - (field.list == ListKind::repetitions ? 1 : 0);
    const Slice list = column.values(level, column.size_at(level) - 1);
    if (position < list.begin || list.size() == 0) return;
    const std::size_t other = list.begin + random_.below(list.size());
    const auto swap = [&] {
      Integer first = column.numbers[position];
      replace_number(column, position, column.numbers[other]);
      replace_number(column, other, std::move(first));
    };
    swap();
    if (!keep_change()) swap();
  }

  Integer new_number(Id variable, std::size_t position) {
    const Field& field = field_of(variable);
    const Column& column = values_.columns[variable];
    const Integer& old = column.numbers[position];
    if (field.bounds_vary && field.extents[0].kind == Extent::Kind::indexed) {
      const Column::List& list = column.levels.back().back();
      values_.indices[field.extents[0].index] = Integer(list.first_index) + position - list.begin;
    }
    const std::size_t name =
        std::find(field.variables.begin(), field.variables.end(), variable) - field.variables.begin();
    if (!evaluate_domain(drawing_, field, name, domain_)) return old;
    if (random_.one_in(4))
      return draw_number(drawing_, random_.one_in(2) ? drawing_.modes_of(field) : drawing_.uniform_modes,
                         domain_);
    const Integer step = gap_ + random_.below(2);
    return domain_.at(domain_.rank_of(raising_ ? old + step : old - step));
  }

  void change_character(const Field& field, Column& column, std::size_t position, std::size_t offset) {
    const std::string& text = column.texts[position];
    const char old = text[offset];
    std::string candidates = replacements_for(field, text, old);
    std::erase(candidates, old);
    if (candidates.empty()) return;
    const char chosen = random_.pick(candidates);
    if (chosen == ' ' && (offset == 0 || offset + 1 == text.size())) return;
    if (is_placed_once(field, old) || is_placed_once(field, chosen))
      return swap_characters(column, position, offset, chosen);
    replace_character(column, position, offset, chosen);
    if (!keep_change()) replace_character(column, position, offset, old);
  }

  bool is_placed_once(const Field& field, char character) const {
    const std::vector<Id> blocks = block_chain(drawing_.syntax, field.block);
    return has_character(field.traits.once, character) ||
           std::any_of(blocks.begin(), blocks.end(), [&](Id block) {
             return has_character(drawing_.syntax.blocks[block].traits.once, character);
           });
  }

  /// Brings `wanted` here from elsewhere in the same grid, so that no character's count changes.
  void swap_characters(Column& column, std::size_t position, std::size_t offset, char wanted) {
    const bool in_grid = !column.levels.empty() && position >= column.levels.back().back().begin;
    const Slice grid = in_grid ? column.values(column.levels.size() - 1, column.levels.back().size() - 1)
                               : Slice{position, position + 1};
    for (std::size_t row = grid.begin; row < grid.end; ++row) {
      const std::size_t found = column.texts[row].find(wanted);
      drawing_.cells += column.texts[row].size() / 64;
      if (found == std::string::npos) continue;
      const auto swap = [&] {
        const char here = column.texts[position][offset];
        replace_character(column, position, offset, column.texts[row][found]);
        replace_character(column, row, found, here);
      };
      swap();
      if (!keep_change()) swap();
      return;
    }
  }

  Drawing& drawing_;
  Values& values_;
  Random& random_;
  const Expr& condition_;
  std::size_t start_;  ///< Fields before this place in the description are left alone.
  Integer gap_;
  std::vector<Target> targets_;
  std::size_t cells_ = 0;      ///< In all the targets.
  std::size_t cost_ = 1;       ///< Of evaluating the condition after a change.
  std::size_t next_cell_ = 0;  ///< The cells of a list take turns.
  bool raising_ = false;       ///< What helped with the last number is tried on the next.
  Domain domain_;
};

/// One pass over the indices. Returns whether all of them held without a change, or nothing if one cannot be
/// met.
std::optional<bool> solve_each(Drawing& drawing, const Requirement& requirement, ConditionSolver& solver) {
  const Interval range = evaluate(requirement.each->range, drawing.values);
  bool untouched = true;
  for (Integer index = range.low; index <= range.high; index += 1) {
    drawing.values.indices[requirement.each->index] = index;
    ++drawing.cells;
    drawing.values.count_work();
    if (evaluate(requirement.condition, drawing.values) != 0) continue;
    if (!solver.solve()) return std::nullopt;
    untouched = false;
  }
  return untouched;
}

}  // namespace

bool satisfy(Drawing& drawing, const Requirement& requirement, std::optional<Id> block) {
  constexpr int most_passes = 12;
  if (requirement.each)
    drawing.cells +=
        std::min(evaluate(requirement.each->range, drawing.values).count().clamped(), limits::idle_steps);
  if (holds(requirement, drawing.values)) return true;
  ConditionSolver solver(drawing, requirement.condition,
                         block ? drawing.syntax.blocks[*block].span.begin : 0);
  if (!requirement.each) return solver.solve() || drawing.dead_end(requirement.span);
  for (int pass = 0; pass < most_passes; ++pass) {
    const std::optional<bool> untouched = solve_each(drawing, requirement, solver);
    if (!untouched) break;
    if (*untouched) return true;
  }
  return drawing.dead_end(requirement.span);
}

}  // namespace judge::input

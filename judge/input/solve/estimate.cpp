#include "input/solve/estimate.hpp"

#include <algorithm>

#include "input/model/evaluate.hpp"
#include "input/model/limits.hpp"
#include "input/solve/interval_math.hpp"

namespace judge::input {
namespace {

const Expr& root_of(const Expr& reference) {
  return reference.operands.empty() ? reference : root_of(reference.operands[0]);
}

Interval around_zero(std::size_t bits) { return {-power(2, bits), power(2, bits)}; }

Estimate widen(const Estimate& estimate, int from, int to) {
  if (!estimate || from == to) return estimate;
  return Interval{rescale(estimate->low, from, to, Round::down),
                  rescale(estimate->high, from, to, Round::up)};
}

Interval fold(Op op, const Interval& a, const Interval& b) {
  if (op == Op::min) return {std::min(a.low, b.low), std::min(a.high, b.high)};
  if (op == Op::max) return {std::max(a.low, b.low), std::max(a.high, b.high)};
  if (op == Op::sum) return {a.low + b.low, a.high + b.high};
  if (op == Op::bit_xor) {
    if (a.low == a.high && b.low == b.high) return {exclusive_or(a.low, b.low), exclusive_or(a.low, b.low)};
    const Interval wide = around_zero(std::max(absolute(a).high, absolute(b).high).bit_width());
    return {a.low >= 0 && b.low >= 0 ? Integer() : wide.low, wide.high - 1};
  }
  if (a.low == a.high && b.low == b.high) return {gcd(a.low, b.low), gcd(a.low, b.low)};
  return {0, std::max(absolute(a).high, absolute(b).high)};
}

}  // namespace

Estimate Estimator::of(const Expr& expr) {
  constexpr std::size_t work_of_throwing = 100;
  ++work;
  values_.count_work();
  if (expr.type.is_text) return std::nullopt;
  if (expr.known_from > position) {
    Estimate result = of_unknown(expr);
    if (result && !(result->low.is_small() && result->high.is_small()))
      work += absolute(*result).high.bit_width() / 16;
    return result;
  }
  try {
    const Integer value = evaluate(expr, values_);
    return Interval{value, value};
  } catch (const Undefined&) {
    work += work_of_throwing;
    return std::nullopt;
  }
}

Estimate Estimator::of(const Expr& expr, int scale) { return widen(of(expr), expr.type.scale, scale); }

Estimate Estimator::of_unknown(const Expr& expr) {
  const std::vector<Expr>& operands = expr.operands;
  switch (expr.op) {
    case Op::variable:
      return of_name(expr);
    case Op::subscript:
      return limit_of(expr);
    case Op::index:
      return of_range(syntax_.indices[expr.id].range, 0);
    case Op::state:
      return around_zero(input::limits::state_bits);
    case Op::all:
    case Op::exists:
      return Interval{0, 1};
    case Op::choose: {
      const Interval truth = truth_of(operands[0]);
      const Estimate first = of(operands[truth.high == 1 ? 1 : 2], expr.type.scale);
      const Estimate second = truth.low == truth.high ? first : of(operands[2], expr.type.scale);
      return first && second ? hull(*first, *second) : Estimate();
    }
    case Op::negate:
      return combine(Op::subtract, Interval{}, of(operands[0]));
    case Op::abs: {
      const Estimate inner = of(operands[0]);
      return inner ? absolute(*inner) : inner;
    }
    case Op::add:
    case Op::subtract:
      return combine(expr.op, of(operands[0], expr.type.scale), of(operands[1], expr.type.scale));
    case Op::compare:
      return of_chain(expr);
    case Op::logical_not:
      return combine(Op::subtract, Interval{1, 1}, truth_of(operands[0]));
    case Op::logical_and:
    case Op::logical_or:
      return fold(expr.op == Op::logical_and ? Op::min : Op::max, truth_of(operands[0]),
                  truth_of(operands[1]));
    case Op::len:
      return of_length(operands[0]);
    case Op::count: {
      const int levels = operands[0].type.rank;
      return combine(Op::multiply, Interval{0, 1},
                     levels > 0 ? of_list_size(operands[0], levels) : of_length(operands[0]));
    }
    case Op::bit_xor:
    case Op::gcd:
    case Op::min:
    case Op::max:
    case Op::sum:
      return of_aggregate(expr);
    default:
      return combine(expr.op, of(operands[0]), of(operands[1]));
  }
}

Interval Estimator::truth_of(const Expr& expr) { return relate(of(expr), Relation::unequal, Interval{}); }

Interval Estimator::of_chain(const Expr& chain) {
  Interval truth{1, 1};
  for (std::size_t at = 0; at < chain.relations.size(); ++at) {
    const Expr& left = chain.operands[at];
    const Expr& right = chain.operands[at + 1];
    const int scale = std::max(left.type.scale, right.type.scale);
    truth = fold(Op::min, truth, relate(of(left, scale), chain.relations[at], of(right, scale)));
  }
  return truth;
}

const Interval& Estimator::limit_of(const Expr& reference) const {
  const Id id = root_of(reference).id;
  return limits ? (*limits)[id] : syntax_.variables[id].bounds;
}

Estimate Estimator::of_range(const Range& range, int scale) {
  // Ranges refer to names with ranges of their own. Following them all could take exponential time.
  constexpr int most_followed = 2;
  if (ranges_followed_ == most_followed) return std::nullopt;
  ++ranges_followed_;
  const Estimate low = of(range.low);
  const Estimate high = of(range.high);
  --ranges_followed_;
  if (!low || !high) return std::nullopt;
  return Interval{rescale(low->low, range.low.type.scale, scale, Round::up),
                  rescale(high->high, range.high.type.scale, scale)};
}

Estimate Estimator::of(const Field& field) {
  Interval all{0, -1};
  for (const Option& option : field.options) {
    Estimate part = field.is_text ? Interval{} : of_range(option.numbers, field.scale);
    for (const Piece& piece : option.pieces) {
      Estimate length = of_range(piece.length, 0);
      if (length && length->low < 0) length->low = 0;
      part = combine(Op::add, part, length);
    }
    if (!part) return std::nullopt;
    all = hull(all, *part);
  }
  if (!field.traits.has(Trait::diagonal)) return all;
  const Estimate diagonal = of_range(field.traits[Trait::diagonal].argument, field.scale);
  return diagonal ? hull(all, *diagonal) : diagonal;
}

Estimate Estimator::of_name(const Expr& reference) {
  constexpr std::size_t most_options_followed = 8;
  if (variable == reference.id) return trial;
  const Interval& limit = limit_of(reference);
  const std::vector<Id>& fields = syntax_.variables[reference.id].fields;
  const Field& field = syntax_.fields[fields[0]];
  const bool simple =
      fields.size() == 1 && field.options.size() + field.options[0].pieces.size() <= most_options_followed;
  const Estimate range = simple ? of(field) : std::nullopt;
  if (!range) return limit;
  const Interval both = intersection(*range, limit);
  return both.empty() ? limit : both;
}

Estimate Estimator::count_of(const Extent& extent) {
  if (extent.kind != Extent::Kind::indexed) return of_range(extent.range, 0);
  return combine(Op::add, combine(Op::subtract, of(extent.range.high), of(extent.range.low)), Interval{1, 1});
}

Estimate Estimator::of_length(const Expr& sequence) {
  if (sequence.op == Op::each || sequence.op == Op::slice) {
    const Estimate gap = combine(Op::subtract, of(sequence.operands[2]), of(sequence.operands[1]));
    return gap ? Interval{std::max(gap->low + 1, Integer()), std::max(gap->high + 1, Integer())} : gap;
  }
  if (sequence.type.rank > 0) return of_list_size(sequence, 1);
  if (sequence.op == Op::text) return Interval{sequence.text.size(), sequence.text.size()};
  if (sequence.op == Op::subscript)
    return sequence.operands[0].type.rank == 0 ? Interval{1, 1} : limit_of(sequence);
  return of_name(sequence);
}

Estimate Estimator::of_elements(const Expr& list) {
  if (list.op == Op::each) return of(list.operands[0]);
  return list.op == Op::state ? Estimate() : limit_of(list);
}

Estimate Estimator::of_list_size(const Expr& list, int levels) {
  if (list.op == Op::state) return Interval{0, around_zero(input::limits::state_bits).high};
  if (list.op == Op::each || list.op == Op::slice) return levels == 1 ? of_length(list) : Estimate();
  const Variable& declared = syntax_.variables[root_of(list).id];
  const Field& field = syntax_.fields[declared.fields[0]];
  if (declared.fields.size() > 1 && !field.extents.empty()) return std::nullopt;
  const std::vector<Id> blocks = block_chain(syntax_, field.block);
  const int first = declared.type.rank - list.type.rank;
  Estimate size = field.in_alternative && first < declared.depth ? Interval{0, 1} : Interval{1, 1};
  for (int level = first; level < first + levels; ++level) {
    const Extent& extent =
        level < declared.depth ? syntax_.blocks[blocks[level]].extent : field.extents[level - declared.depth];
    Estimate count = count_of(extent);
    if (count) count = Interval{std::max(count->low, Integer()), std::max(count->high, Integer())};
    size = combine(Op::multiply, size, count);
  }
  return size;
}

Estimate Estimator::of_aggregate(const Expr& call) {
  Estimate result;
  if (call.op == Op::gcd || call.op == Op::bit_xor) result = Interval{};
  bool may_be_empty = false;
  for (const Expr& argument : call.operands) {
    const int levels = argument.type.rank;
    Estimate part = levels == 0 ? of(argument) : of_elements(argument);
    if (levels > 0 && call.op == Op::sum) part = combine(Op::multiply, part, of_list_size(argument, levels));
    if (part && levels > 0 && (call.op == Op::gcd || call.op == Op::bit_xor)) part = hull(*part, {0, 1});
    if (!part) return std::nullopt;
    const Interval value = widen(part, argument.type.scale, call.type.scale).value_or(*part);
    may_be_empty = may_be_empty || (levels > 0 && (call.op == Op::min || call.op == Op::max));
    result = !result ? value : may_be_empty ? hull(*result, value) : fold(call.op, *result, value);
  }
  return result;
}

}  // namespace judge::input

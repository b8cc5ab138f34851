#include "input/model/evaluate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <compare>

#include "input/model/limits.hpp"
#include "input/model/list_summary.hpp"

namespace judge::input {
namespace {

Integer at_scale(const Expr& expr, const Values& values, int scale, Round round = Round::down) {
  if (expr.type.scale == scale) return evaluate(expr, values);
  return rescale(evaluate(expr, values), expr.type.scale, scale, round);
}

[[noreturn]] void too_large(const Expr& expr) {
  throw Undefined(expr.span, "a number with over 4,000 digits");
}

/// Stands for any number that is too large to work out, so that min(2^n, 9) and k < 2^n have a value.
Integer overflow(bool negative) {
  static const Integer huge = power(2, 4 * limits::intermediate_bits);
  return negative ? -huge : huge;
}

/// Whether it is unknown which of the two is farther from zero.
bool are_both_vast(const Integer& a, const Integer& b) {
  return (is_overflow(a) || is_overflow(b)) &&
         std::min(a.bit_width(), b.bit_width()) > limits::intermediate_bits / 3;
}

Integer raise(const Expr& expr, const Integer& base, const Integer& exponent) {
  if (exponent < 0) throw Undefined(expr.span, "a negative power");
  if (base < 0 && is_overflow(exponent)) too_large(expr);
  if (abs(base) <= 1) return exponent == 0 ? Integer(1) : exponent % 2 == 0 ? abs(base) : base;
  if (exponent * (base.bit_width() - 1) > limits::intermediate_bits)
    return overflow(base < 0 && exponent % 2 != 0);
  return power(base, exponent.small());
}

Integer arithmetic(const Expr& expr, const Values& values) {
  if (expr.op == Op::add || expr.op == Op::subtract) {
    const Integer left = at_scale(expr.operands[0], values, expr.type.scale);
    const Integer right = at_scale(expr.operands[1], values, expr.type.scale);
    if (are_both_vast(left, right) && ((left < 0) == (right < 0)) != (expr.op == Op::add)) too_large(expr);
    return expr.op == Op::add ? left + right : left - right;
  }
  const Integer left = evaluate(expr.operands[0], values);
  const Integer right = evaluate(expr.operands[1], values);
  if (expr.op == Op::power) return raise(expr, left, right);
  if (expr.op == Op::multiply) {
    Integer product = left * right;
    return product.is_small() || product.bit_width() <= limits::intermediate_bits ? product
                                                                                  : overflow(product < 0);
  }
  if (right == 0) throw Undefined(expr.span, "division by zero");
  if (are_both_vast(left, right) ||
      (is_overflow(left) && (expr.op == Op::remainder || right.bit_width() > 32)))
    too_large(expr);
  return expr.op == Op::divide ? left / right : left % right;
}

std::strong_ordering order_of(const Expr& left, const Expr& right, const Values& values) {
  if (left.type.is_text) {
    const std::string_view first = evaluate_text(left, values);
    return first <=> evaluate_text(right, values);
  }
  const int scale = std::max(left.type.scale, right.type.scale);
  const Integer first = at_scale(left, values, scale);
  const Integer second = at_scale(right, values, scale);
  if (are_both_vast(first, second) && (first < 0) == (second < 0)) too_large(right);
  return first <=> second;
}

bool satisfies(std::strong_ordering order, Relation relation) {
  if (std::is_lt(order)) {
    return relation == Relation::less || relation == Relation::at_most || relation == Relation::unequal;
  }
  if (std::is_gt(order)) {
    return relation == Relation::greater || relation == Relation::at_least || relation == Relation::unequal;
  }
  return relation == Relation::equal || relation == Relation::at_most || relation == Relation::at_least;
}

bool chain_holds(const Expr& expr, const Values& values) {
  for (std::size_t at = 0; at < expr.relations.size(); ++at) {
    if (!satisfies(order_of(expr.operands[at], expr.operands[at + 1], values), expr.relations[at]))
      return false;
  }
  return true;
}

void accumulate(Op op, std::optional<Integer>& result, const Integer& value, const Expr& source) {
  if (op != Op::min && op != Op::max && is_overflow(value)) too_large(source);
  if (!result) {
    result = op == Op::gcd ? abs(value) : value;
  } else if (op == Op::sum) {
    *result += value;
  } else if (op == Op::gcd || op == Op::bit_xor) {
    result = op == Op::gcd ? gcd(*result, value) : exclusive_or(*result, value);
  } else if (op == Op::min ? value < *result : value > *result) {
    result = value;
  }
}

/// Passes each value of `E for i in 1..n` to `visit`, until that returns false. Returns whether it never did.
template <typename Visit>
bool visit_each(const Expr& each, const Values& values, const Visit& visit) {
  Integer index = evaluate(each.operands[1], values);
  for (const Integer last = evaluate(each.operands[2], values); index <= last; index += 1) {
    if (++values.index_steps > values.most_index_steps)
      throw Undefined(each.span, "over 20,000,000 indices to check");
    values.count_work();
    values.indices[each.id] = index;
    if (!visit(evaluate(each.operands[0], values))) return false;
  }
  return true;
}

std::optional<Integer> contribution_of_bag(Op op, const Expr& name, const Values& values) {
  const State& bag = values.states[name.id];
  if (bag.size() == 0) return std::nullopt;
  if (op == Op::sum) return bag.sum();
  if (op == Op::min) return bag.tally().begin()->first.number;
  if (op == Op::max) return bag.tally().rbegin()->first.number;
  values.count_work(bag.size());
  std::optional<Integer> result;
  for (const auto& [element, times] : bag.tally()) {
    if (op == Op::gcd || times % 2 == 1) accumulate(op, result, element.number, name);
  }
  return result;
}

/// What one argument of min, max, sum, gcd or xor adds; nothing if it is an empty list.
std::optional<Integer> contribution(Op op, const Expr& argument, const Values& values) {
  if (argument.type.rank == 0) return evaluate(argument, values);
  if (argument.op == Op::state) return contribution_of_bag(op, argument, values);
  std::optional<Integer> result;
  if (argument.op == Op::each) {
    visit_each(argument, values, [&](const Integer& value) {
      accumulate(op, result, value, argument);
      return true;
    });
    return result;
  }
  const Place place = locate(argument, values);
  const Column& column = values.columns[place.variable];
  const Slice slice = values_at(place, values);
  if (slice.size() == 0) return std::nullopt;
  values.count_work(slice.size());
  if (op == Op::sum) return sum_of(column, slice);
  if (op == Op::min) return extremes_of(column, slice).low;
  if (op == Op::max) return extremes_of(column, slice).high;
  for (std::size_t at = slice.begin; at < slice.end && !(op == Op::gcd && result == 1); ++at)
    accumulate(op, result, column.numbers[at], argument);
  return result;
}

Integer aggregate(const Expr& expr, const Values& values) {
  std::optional<Integer> result;
  if (expr.op != Op::min && expr.op != Op::max) result = 0;
  for (const Expr& argument : expr.operands) {
    const std::optional<Integer> part = contribution(expr.op, argument, values);
    if (part) accumulate(expr.op, result, rescale(*part, argument.type.scale, expr.type.scale), argument);
  }
  if (!result)
    throw Undefined(expr.span, fmt::format("{} of an empty list", expr.op == Op::min ? "min" : "max"));
  return *result;
}

std::size_t length(const Expr& argument, const Values& values) {
  if (argument.type.rank == 0) return evaluate_text(argument, values).size();
  if (argument.op == Op::state) return values.states[argument.id].size();
  const Place place = locate(argument, values);
  if (place.part) return place.part->size();
  return values.columns[place.variable].elements(place.level, place.position).size();
}

std::size_t count_character(const Expr& text, const Expr& wanted, const Values& values) {
  const std::string_view character = evaluate_text(wanted, values);
  if (character.size() != 1) throw Undefined(wanted.span, "counting in a text needs one character");
  if (text.op == Op::variable) {
    const Place place = locate(text, values);
    return character_occurrences(values.columns[text.id], {place.position, place.position + 1}, character[0]);
  }
  const std::string_view characters = evaluate_text(text, values);
  values.count_work(characters.size());
  return std::count(characters.begin(), characters.end(), character[0]);
}

std::size_t count_in(const Expr& list, const Expr& wanted, const Values& values) {
  if (list.type.rank == 0) return count_character(list, wanted, values);
  if (list.op == Op::state) {
    const Tally& bag = values.states[list.id].tally();
    const auto entry = bag.find(evaluate_element(wanted, values));
    return entry == bag.end() ? 0 : entry->second;
  }
  const Place place = locate(list, values);
  const Column& column = values.columns[place.variable];
  const Slice slice = values_at(place, values);
  values.count_work(slice.size());
  if (list.type.is_text) return occurrences(column, slice, evaluate_text(wanted, values));
  const Integer number = at_scale(wanted, values, list.type.scale);
  return number == at_scale(wanted, values, list.type.scale, Round::up) ? occurrences(column, slice, number)
                                                                        : 0;
}

std::size_t offset_of(const Expr& subscript, const Values& values, std::int64_t first, std::size_t size) {
  const Integer index = evaluate(subscript.operands[1], values);
  const Interval valid{first, Integer(first) + size - 1};
  if (valid.contains(index)) return (index - first).small();
  throw Undefined(subscript.span, fmt::format("subscript {} is outside {}", to_string(index),
                                              size == 0 ? "something empty" : to_string(valid)));
}

Slice offsets_of(const Expr& slice, const Values& values, std::int64_t first, std::size_t size) {
  const Integer low = evaluate(slice.operands[1], values);
  const Interval wanted{low, evaluate(slice.operands[2], values)};
  const Interval valid{first, Integer(first) + size - 1};
  if (wanted.empty()) return {};
  if (!valid.contains(wanted.low) || !valid.contains(wanted.high)) {
    throw Undefined(slice.span, fmt::format("slice {} is outside {}", to_string(wanted),
                                            size == 0 ? "something empty" : to_string(valid)));
  }
  const std::size_t begin = (low - first).small();
  return {begin, begin + wanted.count().small()};
}

}  // namespace

Integer exclusive_or(const Integer& a, const Integer& b) {
  if (a.is_small() && b.is_small()) return a.small() ^ b.small();
  const Integer unit = std::int64_t{1} << 60;
  return exclusive_or(a / unit, b / unit) * unit + exclusive_or(a % unit, b % unit);
}

Place locate(const Expr& reference, const Values& values) {
  if (reference.op == Op::variable) {
    const Column& column = values.columns[reference.id];
    const std::size_t level = column.levels.size() - reference.type.rank;
    if (column.size_at(level) == 0) throw Undefined(reference.span, "a name that has no value yet");
    return {reference.id, level, column.size_at(level) - 1};
  }
  Place place = locate(reference.operands[0], values);
  const Column& column = values.columns[place.variable];
  if (place.level == column.levels.size()) {
    const std::size_t size = place.character ? 1 : column.texts[place.position].size();
    if (reference.op == Op::slice) {
      place.part = offsets_of(reference, values, 1, size);
      return place;
    }
    place.character = place.character.value_or(0) + offset_of(reference, values, 1, size);
    return place;
  }
  const Slice elements = column.elements(place.level, place.position);
  const std::int64_t first = column.levels[place.level][place.position].first_index;
  if (reference.op == Op::slice) {
    const Slice part = offsets_of(reference, values, first, elements.size());
    place.part = {elements.begin + part.begin, elements.begin + part.end};
    return place;
  }
  return {place.variable, place.level + 1,
          elements.begin + offset_of(reference, values, first, elements.size())};
}

Slice values_at(const Place& place, const Values& values) {
  const Column& column = values.columns[place.variable];
  const bool is_part_of_list = place.part && place.level < column.levels.size();
  return is_part_of_list ? column.values(place.level + 1, *place.part)
                         : column.values(place.level, place.position);
}

Element evaluate_element(const Expr& expr, const Values& values) {
  return expr.type.is_text ? Element{0, std::string(evaluate_text(expr, values))}
                           : Element{evaluate(expr, values)};
}

const Tally& evaluate_tally(const Expr& list, const Values& values) {
  if (list.op == Op::state) return values.states[list.id].tally();
  const Place place = locate(list, values);
  return tally_of(values.columns[place.variable], values_at(place, values));
}

std::string_view evaluate_text(const Expr& expr, const Values& values) {
  if (expr.op == Op::text) return expr.text;
  const Place place = locate(expr, values);
  const std::string_view text = values.columns[place.variable].texts[place.position];
  if (place.part) return text.substr(place.character.value_or(0) + place.part->begin, place.part->size());
  return place.character ? text.substr(*place.character, 1) : text;
}

Integer evaluate(const Expr& expr, const Values& values) {
  const auto truth = [&](std::size_t operand) { return evaluate(expr.operands[operand], values) != 0; };
  switch (expr.op) {
    case Op::number:
    case Op::text:
      return expr.number;
    case Op::index:
      return values.indices[expr.id];
    case Op::variable:
      if (const auto& numbers = values.columns[expr.id].numbers; !numbers.empty()) return numbers.back();
      [[fallthrough]];
    case Op::subscript: {
      const Place place = locate(expr, values);
      return values.columns[place.variable].numbers[place.position];
    }
    case Op::state:
      return values.states[expr.id].number();
    case Op::all:
      return visit_each(expr.operands[0], values, [](const Integer& value) { return value != 0; });
    case Op::exists:
      return !visit_each(expr.operands[0], values, [](const Integer& value) { return value == 0; });
    case Op::choose:
      return at_scale(expr.operands[truth(0) ? 1 : 2], values, expr.type.scale);
    case Op::negate:
      return -evaluate(expr.operands[0], values);
    case Op::abs:
      return abs(evaluate(expr.operands[0], values));
    case Op::compare:
      return chain_holds(expr, values);
    case Op::logical_not:
      return !truth(0);
    case Op::logical_and:
      return truth(0) && truth(1);
    case Op::logical_or:
      return truth(0) || truth(1);
    case Op::len:
      return length(expr.operands[0], values);
    case Op::count:
      return count_in(expr.operands[0], expr.operands[1], values);
    case Op::bit_xor:
    case Op::gcd:
    case Op::min:
    case Op::max:
    case Op::sum:
      return aggregate(expr, values);
    default:
      return arithmetic(expr, values);
  }
}

Interval evaluate(const Range& range, const Values& values, int scale) {
  Interval ends{at_scale(range.low, values, scale, Round::up),
                at_scale(range.high, values, scale, Round::down)};
  if (!is_overflow(ends.low) && !is_overflow(ends.high)) return ends;
  const Integer largest = Integer::power_of_ten(limits::digits + scale) - 1;
  return intersection(ends, {-largest, largest});
}

Repetitions evaluate(const Extent& extent, const Values& values) {
  const Interval range = evaluate(extent.range, values);
  if (extent.kind != Extent::Kind::indexed) return {range};
  if (range.low.bit_width() > 60) throw Undefined(extent.range.span, "an index beyond 2^60");
  const Integer count = range.high - range.low + 1;
  return {{count, count}, range.low.small()};
}

void perform(const Assignment& assignment, const Syntax& syntax, Values& values) {
  State& state = values.states[assignment.state];
  if (!syntax.states[assignment.state].is_bag) {
    Integer number = evaluate(*assignment.value, values);
    if (number.bit_width() > limits::state_bits) throw Undefined(assignment.span, "a value beyond 2^128");
    state.set(std::move(number));
  } else if (assignment.kind == Assignment::Kind::add) {
    state.add(evaluate_element(*assignment.value, values));
  } else if (assignment.kind == Assignment::Kind::remove) {
    if (!state.remove(evaluate_element(*assignment.value, values)))
      throw Undefined(assignment.span, "the bag does not hold that value");
  } else {
    const Tally members = assignment.value ? evaluate_tally(*assignment.value, values) : Tally();
    state.clear();
    for (const auto& [element, times] : members) {
      for (std::size_t done = 0; done < times; ++done) state.add(element);
    }
    values.count_work(state.size());
  }
}

std::string key_of(const std::vector<Expr>& keys, const Values& values) {
  std::string text;
  for (const Expr& key : keys) {
    text += key.type.is_text ? std::string(evaluate_text(key, values)) : to_string(evaluate(key, values));
    text += '\n';
  }
  return text;
}

bool holds(const Requirement& requirement, Values& values) {
  if (!requirement.each) return evaluate(requirement.condition, values) != 0;
  const Interval range = evaluate(requirement.each->range, values);
  if (range.count() > limits::idle_steps)
    throw Undefined(requirement.span, "over 20,000,000 indices to check");
  Integer& index = values.indices[requirement.each->index];
  for (index = range.low; index <= range.high; index += 1) {
    values.count_work();
    if (evaluate(requirement.condition, values) == 0) return false;
  }
  return true;
}

}  // namespace judge::input

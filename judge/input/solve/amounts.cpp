#include "input/solve/amounts.hpp"

#include <utility>
#include <vector>

#include "input/solve/guard_list.hpp"

namespace judge::input {
namespace {

Expr sum_of_all(std::vector<Expr> parts) {
  return parts.size() == 1 ? parts[0] : operation(Op::sum, std::move(parts));
}

Expr texts_of(const Piece& piece) {
  const Range& length = piece.length;
  const std::size_t members = piece.is_class ? piece.characters.size() : 1;
  if (members == 1) return length.high - length.low + constant(1);
  // No list is as long as 2^40, so longer texts need not be counted.
  const Expr longest = operation(Op::min, {length.high, constant(40)});
  if (length.single) return operation(Op::power, {constant(members), longest});
  const Expr shortest = operation(Op::min, {operation(Op::max, {length.low, constant(0)}), constant(39)});
  const Expr span = operation(Op::power, {constant(members), longest + constant(1)}) -
                    operation(Op::power, {constant(members), shortest});
  return operation(Op::divide, {span, constant(members - 1)});
}

Expr capacity_of_option(const Option& option, int scale) {
  constexpr std::size_t most_pieces = 32;
  if (option.pieces.empty()) {
    const Expr width = option.numbers.high - option.numbers.low;
    return (scale == 0 ? width : width * constant(Integer::power_of_ten(scale))) + constant(1);
  }
  if (option.pieces.size() > most_pieces) return constant(std::int64_t{1} << 40);
  Expr product = constant(1);
  for (const Piece& piece : option.pieces) product = std::move(product) * texts_of(piece);
  return product;
}

}  // namespace

Expr measure_of(const Syntax& syntax, const Field& field, std::size_t name) {
  const Id variable = field.variables[name];
  Expr value{.op = Op::variable,
             .span = field.names[name],
             .type = syntax.variables[variable].type,
             .id = variable,
             .known_from = field.names[name].end};
  value.type.rank = 0;
  return field.is_text ? operation(Op::len, {value}) : value;
}

Expr end_of(const Option& option, Round end) {
  const auto side = [&](const Range& range) { return end == Round::down ? range.low : range.high; };
  if (option.pieces.empty()) return side(option.numbers);
  std::vector<Expr> lengths;
  lengths.reserve(option.pieces.size());
  for (const Piece& piece : option.pieces) lengths.push_back(side(piece.length));
  return sum_of_all(std::move(lengths));
}

Expr capacity_of(const Field& field) {
  if (field.options.size() == 1) return capacity_of_option(field.options[0], field.scale);
  std::vector<Expr> parts;
  parts.reserve(field.options.size());
  for (const Option& option : field.options) {
    parts.push_back(operation(Op::max, {capacity_of_option(option, field.scale), constant(0)}));
  }
  return sum_of_all(std::move(parts));
}

Expr elements_in(const Field& field, Round end) {
  if (field.extents.empty()) return constant(field.variables.size());
  const Expr first = count_expression(field.extents[0], end);
  return field.extents.size() == 1 ? first : first * count_expression(field.extents[1], end);
}

}  // namespace judge::input

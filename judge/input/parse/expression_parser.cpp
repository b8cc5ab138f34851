#include "input/parse/expression_parser.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "input/model/evaluate.hpp"
#include "input/model/limits.hpp"
#include "input/parse/types.hpp"

namespace judge::input {
namespace {

constexpr std::pair<std::string_view, Relation> relation_symbols[] = {
    {"<", Relation::less},     {"<=", Relation::at_most},  {"==", Relation::equal},
    {"!=", Relation::unequal}, {">=", Relation::at_least}, {">", Relation::greater}};
constexpr std::pair<std::string_view, Op> function_names[] = {
    {"abs", Op::abs}, {"count", Op::count}, {"gcd", Op::gcd}, {"len", Op::len},
    {"max", Op::max}, {"min", Op::min},     {"sum", Op::sum}};

/// Without needless decimals, so that 2.5e5 and 0.5*4 are integers.
Expr reduced(Integer number, int scale, Span span) {
  for (; scale > 0 && number % 10 == 0; --scale) number = number / 10;
  Expr result = constant(std::move(number), scale);
  result.span = span;
  return result;
}

/// An initialiser list would copy whole trees.
template <typename... Exprs>
std::vector<Expr> operand_list(Exprs... operands) {
  std::vector<Expr> list;
  (list.push_back(std::move(operands)), ...);
  return list;
}

}  // namespace

Expr ExpressionParser::condition() {
  operators_ = 0;
  Expr result = either();
  expect_number(tokens_, result);
  return result;
}

Expr ExpressionParser::number() {
  operators_ = 0;
  Expr result = arith();
  expect_number(tokens_, result);
  return result;
}

Expr ExpressionParser::integer() {
  Expr result = number();
  expect_integer(tokens_, result);
  return result;
}

Range ExpressionParser::range() {
  const std::size_t begin = tokens_.offset();
  Range result{.low = number()};
  result.single = !tokens_.accept("..");
  result.high = result.single ? result.low : number();
  result.span = tokens_.since(begin);
  return result;
}

Range ExpressionParser::integer_range() {
  Range result = range();
  expect_integer(tokens_, result.low);
  expect_integer(tokens_, result.high);
  return result;
}

Extent ExpressionParser::extent() {
  if (tokens_.at("in", 1)) return index();
  Range counts = integer_range();
  const Extent::Kind kind = counts.single ? Extent::Kind::count : Extent::Kind::ranged;
  return {kind, std::move(counts)};
}

Extent ExpressionParser::index() {
  const Token& name = tokens_.expect_name();
  tokens_.expect("in");
  const Range indices = integer_range();
  if (indices.single) tokens_.unexpected("'..'");
  return {Extent::Kind::indexed, indices, scope_.declare_index(name, indices)};
}

Expr ExpressionParser::chain(Rule operand, Operators operators) {
  const std::size_t begin = tokens_.offset();
  Expr left = (this->*operand)();
  while (true) {
    const auto* found = std::find_if(operators.begin(), operators.end(),
                                     [&](const auto& each) { return tokens_.at(each.first); });
    if (found == operators.end()) return left;
    tokens_.take();
    Expr right = (this->*operand)();
    left = build(found->second, operand_list(std::move(left), std::move(right)), begin);
  }
}

Expr ExpressionParser::nested(Rule rule) {
  if (++depth_ > limits::nested_expressions) {
    tokens_.fail(tokens_.peek().span,
                 fmt::format("nested too deeply, expected at most {} levels", limits::nested_expressions));
  }
  Expr result = (this->*rule)();
  --depth_;
  return result;
}

Expr ExpressionParser::either() { return chain(&ExpressionParser::both, {{"||", Op::logical_or}}); }

Expr ExpressionParser::both() { return chain(&ExpressionParser::test, {{"&&", Op::logical_and}}); }

Expr ExpressionParser::test() {
  const std::size_t begin = tokens_.offset();
  if (tokens_.accept("!"))
    return build(Op::logical_not, operand_list(nested(&ExpressionParser::test)), begin);
  std::vector<Expr> operands = operand_list(comparand());
  std::vector<Relation> relations;
  while (true) {
    if (tokens_.at("=")) tokens_.unexpected("'=='");
    const auto* found = std::find_if(std::begin(relation_symbols), std::end(relation_symbols),
                                     [&](const auto& each) { return tokens_.at(each.first); });
    if (found == std::end(relation_symbols)) break;
    tokens_.take();
    relations.push_back(found->second);
    operands.push_back(comparand());
  }
  if (relations.empty()) return std::move(operands[0]);
  return build(Op::compare, std::move(operands), begin, std::move(relations));
}

Expr ExpressionParser::comparand() {
  if (!tokens_.at(Token::Kind::string)) return arith();
  const Token& token = tokens_.take();
  return {.op = Op::text, .span = token.span, .type = {.is_text = true}, .text = token.text};
}

Expr ExpressionParser::arith() {
  return chain(&ExpressionParser::term, {{"+", Op::add}, {"-", Op::subtract}});
}

Expr ExpressionParser::term() {
  return chain(&ExpressionParser::factor, {{"*", Op::multiply}, {"/", Op::divide}, {"%", Op::remainder}});
}

Expr ExpressionParser::factor() {
  const std::size_t begin = tokens_.offset();
  if (tokens_.accept("-")) return build(Op::negate, operand_list(nested(&ExpressionParser::factor)), begin);
  Expr base = atom();
  if (!tokens_.accept("^")) return base;
  Expr exponent = nested(&ExpressionParser::factor);
  return build(Op::power, operand_list(std::move(base), std::move(exponent)), begin);
}

Expr ExpressionParser::atom() {
  if (tokens_.at(Token::Kind::number)) return literal_number();
  const bool named = tokens_.at(Token::Kind::name);
  if (tokens_.at("(", 1) && (named || tokens_.at("min") || tokens_.at("max") || tokens_.at("sum")))
    return call();
  if (named) return reference();
  const std::size_t begin = tokens_.offset();
  if (!tokens_.accept("(")) {
    const bool open_range = tokens_.follows("..");
    tokens_.unexpected("a number, a name or '('", open_range ? "a range needs both ends, as in 1..1e9" : "");
  }
  Expr inner = nested(&ExpressionParser::either);
  tokens_.expect(")");
  inner.span = tokens_.since(begin);
  return inner;
}

Expr ExpressionParser::literal_number() {
  const Token& token = tokens_.take();
  const std::size_t e = std::min(token.text.find('e'), token.text.size());
  std::string digits = token.text.substr(0, e);
  Integer exponent;
  if (e < token.text.size()) {
    const bool negative = token.text[e + 1] == '-';
    exponent = Integer::from_digits(token.text.substr(e + (negative ? 2 : 1))) * (negative ? -1 : 1);
  }
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    exponent -= digits.size() - point;
  }
  if (digits.size() > limits::digits || abs(exponent) > limits::digits) {
    tokens_.fail(token.span, fmt::format("number too long, expected at most {} digits", limits::digits),
                 "describe longer numbers as text: [1-9][0-9]{0..99999}");
  }
  const int scale = static_cast<int>(-exponent.small());
  return reduced(rescale(Integer::from_digits(digits), scale, std::max(scale, 0)), std::max(scale, 0),
                 token.span);
}

Expr ExpressionParser::reference() {
  const std::size_t begin = tokens_.offset();
  Expr result = scope_.refer_to(tokens_.take());
  while (tokens_.accept("[")) {
    Expr position = nested(&ExpressionParser::arith);
    tokens_.expect("]");
    result = build(Op::subscript, operand_list(std::move(result), std::move(position)), begin);
  }
  return result;
}

Expr ExpressionParser::call() {
  const Token& name = tokens_.take();
  const auto* function = std::find_if(std::begin(function_names), std::end(function_names),
                                      [&](const auto& each) { return each.first == name.text; });
  if (function == std::end(function_names)) {
    tokens_.fail(name.span,
                 fmt::format("unknown function '{}', expected abs, count, gcd, len, max, min or sum",
                             tokens_.written(name.span)));
  }
  tokens_.expect("(");
  std::vector<Expr> arguments;
  do {
    arguments.push_back(nested(&ExpressionParser::either));
  } while (tokens_.accept(","));
  tokens_.expect(")");
  return build(function->second, std::move(arguments), name.span.begin);
}

Expr ExpressionParser::build(Op op, std::vector<Expr> operands, std::size_t begin,
                             std::vector<Relation> relations) {
  const Span span = tokens_.since(begin);
  operators_ += std::max(static_cast<int>(operands.size()) - 1, 1);
  if (operators_ > limits::operators_in_expression) {
    tokens_.fail(span, fmt::format("expression too long, expected at most {} operators",
                                   limits::operators_in_expression));
  }
  check_operands(tokens_, op, operands, span);
  Expr result = operation(op, std::move(operands));
  result.span = span;
  result.relations = std::move(relations);
  if (result.type.scale > static_cast<int>(limits::digits)) {
    tokens_.fail(span, fmt::format("too many decimals, expected at most {}", limits::digits));
  }
  if (result.known_from > 0) return result;
  try {
    const Integer value = evaluate(result, Values(Syntax{}));
    if (is_overflow(value)) tokens_.fail(span, "a number with over 4,000 digits");
    return reduced(value, result.type.scale, span);
  } catch (const Undefined& undefined) {
    tokens_.fail(undefined.span, undefined.what());
  }
}

}  // namespace judge::input

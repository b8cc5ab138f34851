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
    {"abs", Op::abs}, {"count", Op::count},   {"gcd", Op::gcd},  {"len", Op::len},
    {"max", Op::max}, {"min", Op::min},       {"sum", Op::sum},  {"xor", Op::bit_xor},
    {"all", Op::all}, {"exists", Op::exists}, {"if", Op::choose}};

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

Expr ExpressionParser::any() {
  operators_ = 0;
  return either();
}

Expr ExpressionParser::condition() {
  Expr result = any();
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

Extent ExpressionParser::index_after(std::size_t distance_to_for, const std::function<void()>& body) {
  const std::size_t mark = scope_.mark();
  const int operators = operators_;
  const std::size_t start = std::exchange(tokens_.position, tokens_.position + distance_to_for + 1);
  Extent indices = index();
  operators_ += operators;
  const std::size_t end = std::exchange(tokens_.position, start);
  body();
  if (tokens_.at("or")) tokens_.unexpected("'||'");
  tokens_.expect("for");
  tokens_.position = end;
  scope_.drop_indices(mark);
  return indices;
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

/// A shift is a product or a quotient, so nothing else needs to know of it.
Expr ExpressionParser::arith() {
  const std::size_t begin = tokens_.offset();
  Expr left = sum();
  while (tokens_.at("<<") || tokens_.at(">>")) {
    const Op op = tokens_.take().text == "<<" ? Op::multiply : Op::divide;
    expect_integer(tokens_, left);
    Expr bits = sum();
    Expr unit = build(Op::power, operand_list(constant(2), std::move(bits)), begin);
    left = build(op, operand_list(std::move(left), std::move(unit)), begin);
  }
  return left;
}

Expr ExpressionParser::sum() { return chain(&ExpressionParser::term, {{"+", Op::add}, {"-", Op::subtract}}); }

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
  // A name from `let` may stand for a whole expression.
  for_each_part(result, [&](const Expr& part) { operators_ += part.operands.empty() ? 0 : 1; });
  while (tokens_.accept("[")) {
    Expr position = nested(&ExpressionParser::arith);
    std::vector<Expr> operands = operand_list(std::move(result), std::move(position));
    const Op op = tokens_.accept("..") ? Op::slice : Op::subscript;
    if (op == Op::slice) operands.push_back(nested(&ExpressionParser::arith));
    tokens_.expect("]");
    result = build(op, std::move(operands), begin);
  }
  return result;
}

Expr ExpressionParser::call() {
  const Token& name = tokens_.take();
  const auto* function = std::find_if(std::begin(function_names), std::end(function_names),
                                      [&](const auto& each) { return each.first == name.text; });
  if (function == std::end(function_names)) {
    tokens_.fail(
        name.span,
        fmt::format(
            "unknown function '{}', expected abs, all, count, exists, gcd, if, len, max, min, sum or xor",
            tokens_.written(name.span)));
  }
  tokens_.expect("(");
  std::vector<Expr> arguments;
  Op op = function->second;
  if (tokens_.distance_to_for()) {
    Expr& list = arguments.emplace_back(nested(&ExpressionParser::each));
    if (op == Op::count) {
      Expr& condition = list.operands[0];
      const bool is_truth = condition.op >= Op::compare && condition.op <= Op::logical_or;
      if (!is_truth) condition = comparison(std::move(condition), Relation::unequal, constant(0));
      list.type.scale = 0;
      op = Op::sum;
    }
  } else {
    do {
      arguments.push_back(nested(&ExpressionParser::either));
    } while (tokens_.accept(","));
  }
  if (tokens_.at("for"))
    tokens_.unexpected(
        "')'", "a call takes one 'for'; for pairs, nest two: all(all(E for j in 1..i-1) for i in 1..n)");
  tokens_.expect(")");
  return build(op, std::move(arguments), name.span.begin);
}

Expr ExpressionParser::each() {
  const std::size_t begin = tokens_.offset();
  Expr body;
  Extent indices = index_after(tokens_.distance_to_for().value_or(0), [&] { body = either(); });
  expect_number(tokens_, body);
  Expr list = over_indices(indices.index, operand_list(std::move(body), std::move(indices.range.low),
                                                       std::move(indices.range.high)));
  list.span = tokens_.since(begin);
  return list;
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

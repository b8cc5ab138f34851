#include "input/parse/step_parser.hpp"

#include <fmt/format.h>

#include <utility>

#include "input/parse/types.hpp"

namespace judge::input {
namespace {

/// Whether the expression would give another value, or take long, if it were worked out again.
bool must_be_kept(const Expr& expr) {
  bool found = false;
  for_each_part(expr, [&](const Expr& part) { found |= part.op == Op::state || part.op == Op::each; });
  return found;
}

Type type_to_keep(const Tokens& tokens, const std::optional<Expr>& value) {
  if (!value) return {.rank = 1};
  if (value->type.rank == 0 || value->type.scale > 0) expect_integer(tokens, *value);
  return {.is_text = value->type.is_text, .rank = value->type.rank > 0 ? 1 : 0};
}

}  // namespace

bool StepParser::at_step(std::size_t ahead) const {
  return tokens_.at("require", ahead) || tokens_.at_assignment(ahead) ||
         (tokens_.at_word("let", ahead) && tokens_.at("=", ahead + 2));
}

std::optional<Line> StepParser::parse() {
  if (tokens_.at("require")) return parse_requirement();
  return tokens_.at_assignment() ? parse_assignment() : parse_let();
}

Line StepParser::parse_requirement() {
  const std::size_t begin = tokens_.take().span.begin;
  Requirement requirement;
  const auto parse_condition = [&] { requirement.condition = expressions_.condition(); };
  if (const std::optional<std::size_t> distance = tokens_.distance_to_for()) {
    requirement.each = expressions_.index_after(*distance, parse_condition);
  } else {
    parse_condition();
  }
  if (tokens_.at("or")) tokens_.unexpected("'||'");
  if (tokens_.at("for"))
    tokens_.unexpected("the end of the line", "for pairs, write all(E for j in 1..i-1) for i in 1..n");
  requirement.span = tokens_.since(begin);
  if (!requirement.each && requirement.condition.op == Op::all) {
    const Expr each = requirement.condition.operands[0];
    requirement.each = {Extent::Kind::indexed, syntax_.indices[each.id].range, each.id};
    requirement.condition = each.operands[0];
  }
  syntax_.requirements.push_back(std::move(requirement));
  return {Line::Kind::requirement, syntax_.requirements.size() - 1};
}

std::optional<Expr> StepParser::parse_value() {
  if (!tokens_.accept("{")) return expressions_.any();
  tokens_.expect("}");
  return std::nullopt;
}

bool StepParser::is_changed_later(const std::string& name) const {
  for (std::size_t ahead = 0; !tokens_.at(Token::Kind::end, ahead); ++ahead) {
    const bool declares = ahead > 0 && tokens_.at_word("let", ahead - 1);
    if (tokens_.peek(ahead).text == name && tokens_.at_assignment(ahead) && !declares) return true;
  }
  return false;
}

std::optional<Line> StepParser::parse_let() {
  const std::size_t begin = tokens_.take().span.begin;
  const Token& name = tokens_.expect_name();
  tokens_.expect("=");
  std::optional<Expr> value = parse_value();
  const bool changes = is_changed_later(name.text);
  if (value && !changes && !must_be_kept(*value)) {
    scope_.declare_alias(name, std::move(*value));
    return std::nullopt;
  }
  const Type type = type_to_keep(tokens_, value);
  return add({.state = scope_.declare_state(name, type, changes), .value = std::move(value)}, type, begin);
}

Line StepParser::parse_assignment() {
  const Token& name = tokens_.take();
  Expr target = scope_.knows(name.text) ? scope_.refer_to(name) : Expr();
  if (target.op != Op::state) {
    tokens_.fail(name.span,
                 fmt::format("'{}' cannot be given a value, expected a name from 'let'", name.text),
                 "a field is written n: 1..100, and a name that changes starts as let k = 0");
  }
  const std::string& sign = tokens_.take().text;
  Assignment assignment{.state = target.id, .value = sign == "=" ? parse_value() : expressions_.any()};
  Type type = target.type;
  if (sign == "=") {
    type = type_to_keep(tokens_, assignment.value);
    if (type.rank != target.type.rank) {
      tokens_.fail(tokens_.since(name.span.begin),
                   fmt::format("'{}' must stay {}", name.text, type.rank > 0 ? "an integer" : "a bag"));
    }
  } else if (type.rank > 0) {
    expect_member(tokens_, *assignment.value);
    type.is_text = assignment.value->type.is_text;
    assignment.kind = sign == "+=" ? Assignment::Kind::add : Assignment::Kind::remove;
  } else {
    expect_integer(tokens_, *assignment.value);
    assignment.value =
        operation(sign == "+=" ? Op::add : Op::subtract, {std::move(target), *assignment.value});
  }
  return add(std::move(assignment), type, name.span.begin);
}

Line StepParser::add(Assignment assignment, Type type, std::size_t begin) {
  assignment.span = tokens_.since(begin);
  scope_.note_change(assignment.state, type, assignment.span.end);
  syntax_.assignments.push_back(std::move(assignment));
  return {Line::Kind::assignment, syntax_.assignments.size() - 1};
}

}  // namespace judge::input

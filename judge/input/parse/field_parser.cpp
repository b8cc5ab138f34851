#include "input/parse/field_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "input/parse/placement.hpp"
#include "input/parse/trait_parser.hpp"
#include "input/traits/parents.hpp"
#include "input/traits/trait.hpp"

namespace judge::input {
namespace {

std::size_t bounds_known_from(const Field& field) {
  std::size_t place = field.is_text ? field.traits.argument(Trait::runs).known_from : 0;
  for (const WrittenTrait& trait : field.traits.written) {
    if (is_about_values(trait)) place = std::max(place, trait.argument.low.known_from);
  }
  for (const Option& option : field.options) {
    place = std::max({place, option.numbers.low.known_from, option.numbers.high.known_from});
    for (const Piece& piece : option.pieces) {
      place = std::max({place, piece.length.low.known_from, piece.length.high.known_from});
    }
  }
  return place;
}

bool at_piece(const Tokens& tokens) {
  return tokens.at(Token::Kind::character_class) || tokens.at(Token::Kind::string);
}

}  // namespace

Id FieldParser::parse(const FieldContext& context) {
  const std::size_t begin = tokens_.offset();
  Field field{.id = syntax_.fields.size(),
              .block = context.block,
              .in_alternative = context.choice.has_value(),
              .row = context.row};
  const std::size_t mark = scope_.mark();
  const std::vector<Token> names = parse_names(field);
  // The bounds of an array of numbers may use its elements so far, unless its name still means an older list.
  const bool may_use_itself = field.extents.size() == 1 && !at_piece(tokens_) && !scope_.knows(names[0].text);
  if (may_use_itself) declare(field, names, context);
  parse_options(field);
  scope_.drop_indices(mark);
  if (!may_use_itself) declare(field, names, context);
  scope_.set_visible(mark, false);
  field.traits = parse_traits(tokens_, expressions_, [&] {
    scope_.set_visible(mark, true);
    Expr amount = expressions_.number();
    scope_.set_visible(mark, false);
    return amount;
  });
  scope_.set_visible(mark, true);

  field.span = tokens_.since(begin);
  find_list(field);
  find_dependence(field);
  check_field(syntax_, field);
  add_totals(field);
  syntax_.fields.push_back(std::move(field));
  return syntax_.fields.size() - 1;
}

std::vector<Token> FieldParser::parse_names(Field& field) {
  std::vector<Token> names{tokens_.expect_name()};
  while (tokens_.at("[")) {
    if (field.extents.size() == 2)
      tokens_.unexpected("':'", "a field has at most two brackets; use a block for more");
    tokens_.take();
    field.extents.push_back(expressions_.extent());
    tokens_.expect("]");
  }
  while (field.extents.empty() &&
         (tokens_.at(Token::Kind::name) || (tokens_.at(Token::Kind::keyword) && tokens_.at(":", 1)))) {
    names.push_back(tokens_.expect_name());
  }
  if (tokens_.accept(":")) return names;
  if (tokens_.at(","))
    tokens_.unexpected("':'", "names that share a range are separated by spaces, as in n m: 1..100");
  const bool mixed = tokens_.at("[") || tokens_.at(Token::Kind::name);
  tokens_.unexpected(
      "':'", mixed ? "a field has several names or brackets, not both" : "a field is written n: 1..100");
}

void FieldParser::parse_options(Field& field) {
  field.is_text = at_piece(tokens_);
  do {
    if (!field.is_text && tokens_.peek().text == "null" && !scope_.knows("null")) {
      tokens_.unexpected(
          "a range",
          "for a TreeNode give only the values, as in root[n]: 0..9. A class Solution then gets "
          "trees of every shape; for any other function add root_depth[n]: 1..n");
    }
    if (at_piece(tokens_) != field.is_text) {
      tokens_.unexpected(field.is_text ? "a class or a string" : "a range",
                         "options are all numbers or all text");
    }
    const std::size_t begin = tokens_.offset();
    Option& option = field.options.emplace_back();
    if (field.is_text) {
      option.pieces = parse_pieces();
    } else {
      option.numbers = expressions_.range();
    }
    option.span = tokens_.since(begin);
  } while (tokens_.accept("or"));
}

std::vector<Piece> FieldParser::parse_pieces() {
  std::vector<Piece> pieces;
  bool ranged = false;
  while (at_piece(tokens_)) {
    const Range& length = pieces.emplace_back(parse_piece()).length;
    if (!length.single && std::exchange(ranged, true)) {
      tokens_.fail(length.span, "a second length that is a range, expected at most one in a text");
    }
  }
  if (tokens_.at("+") || tokens_.at("*")) tokens_.unexpected("a length such as {1..100}");
  return pieces;
}

Piece FieldParser::parse_piece() {
  const Token& token = tokens_.take();
  Piece piece{
      .is_class = token.kind == Token::Kind::character_class, .characters = token.text, .span = token.span};
  for (const unsigned char member : token.text) piece.members.set(member);
  if (piece.is_class && tokens_.accept("{")) {
    piece.length = expressions_.integer_range();
    if (tokens_.at(",")) tokens_.unexpected("'..' or '}'");
    tokens_.expect("}");
  } else {
    const Expr length = constant(piece.is_class ? 1 : token.text.size());
    piece.length = {length, length, true, token.span};
  }
  return piece;
}

void FieldParser::declare(Field& field, const std::vector<Token>& names, const FieldContext& context) {
  const int depth = context.block ? syntax_.blocks[*context.block].depth + 1 : 0;
  const Interval decimals = look_ahead_for_decimals(tokens_, expressions_);
  field.min_decimals = static_cast<int>(decimals.low.small());
  field.scale = static_cast<int>(decimals.high.small());
  const Type type{field.is_text, field.scale, depth + static_cast<int>(field.extents.size())};
  for (const Token& name : names) {
    const Id id = scope_.declare_variable(name, type, depth, context.choice);
    scope_.set_visible(scope_.mark() - 1, true);  // So that `x x: 1..5` is refused.
    field.variables.push_back(id);
    field.names.push_back(name.span);
    syntax_.variables[id].fields.push_back(field.id);
  }
}

void FieldParser::find_list(Field& field) const {
  field.bounds_are_set_before_block =
      field.block && bounds_known_from(field) <= syntax_.blocks[*field.block].span.begin;
  if (!field.extents.empty()) {
    field.list = ListKind::array;
    field.bounds_vary = bounds_known_from(field) > field.span.begin;
  } else if (field.variables.size() > 1) {
    field.list = ListKind::names;
  } else if (field.block) {
    field.list = ListKind::repetitions;
    field.bounds_vary = !field.bounds_are_set_before_block;
  }
  if (field.list == ListKind::repetitions && field.traits.has(Trait::tree))
    take_as_parent_on_each_line(field.traits);
  field.has_value_traits = has_trait_on(field.traits, on::values);
  field.has_list_traits = std::any_of(field.traits.written.begin(), field.traits.written.end(),
                                      [&](const WrittenTrait& trait) { return is_about_list(trait, field); });
}

void FieldParser::find_dependence(Field& field) const {
  const auto follows_earlier = [&](const Expr& bound) {
    bool follows = false;
    for_each_part(bound, [&](const Expr& part) {
      follows |= part.op == Op::state && part.type.rank == 0 && field.block &&
                 part.known_from > syntax_.blocks[*field.block].span.begin;
      if (part.op != Op::variable) return;
      const bool is_own = part.id == field.variables[0];
      field.uses_own_elements |= is_own;
      follows |= is_own || syntax_.fields[syntax_.variables[part.id].fields[0]].has_rising_floor;
    });
    return follows;
  };
  for (const Option& option : field.options) {
    const bool ceiling_moves = follows_earlier(option.numbers.high);
    field.has_rising_floor =
        follows_earlier(option.numbers.low) && !ceiling_moves && field.options.size() == 1;
  }
}

void FieldParser::add_totals(Field& field) {
  const Traits& traits = field.traits;
  if (!traits.has(Trait::total)) return;
  const Expr& limit = traits.argument(Trait::total);
  const auto add = [&](std::optional<Id> variable, int scale) {
    field.totals.push_back(syntax_.totals.size());
    syntax_.totals.push_back({field.id, variable, scale, rescale(limit.number, limit.type.scale, scale)});
  };
  if (traits.total_of) return add(std::nullopt, traits.total_of->type.scale);
  for (const Id variable : field.variables) add(variable, field.scale);
}

}  // namespace judge::input

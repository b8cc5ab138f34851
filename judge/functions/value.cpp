#include "functions/value.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "base/text.hpp"

namespace judge::functions {
namespace {

using Form = Value::Form;

enum class Origin { typed, returned };

/// Without an exponent, and with the fewest digits that give the same double.
std::optional<std::string> canonical_real(const std::string& text) {
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (text.empty() || *end != '\0' || !std::isfinite(number)) return std::nullopt;
  std::array<char, 400> digits{};
  return std::string(digits.data(),
                     std::to_chars(digits.begin(), digits.end(), number + 0.0, std::chars_format::fixed).ptr);
}

std::optional<std::string> canonical_integer(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (text.empty() || !has_only_digits(text)) return std::nullopt;
  text.remove_prefix(std::min(text.find_first_not_of('0'), text.size() - 1));
  return (negative && text != "0" ? "-" : "") + std::string(text);
}

bool make_number(Value& value, Kind kind, Origin origin) {
  if (origin == Origin::returned && value.form != Form::number) return false;
  std::optional<std::string> text =
      kind == Kind::real ? canonical_real(value.text) : canonical_integer(value.text);
  if (!text && origin == Origin::typed && value.text.find('e') != std::string::npos) {
    text = canonical_integer(canonical_real(value.text).value_or(""));
  }
  if (text) value = {Form::number, std::move(*text), {}};
  return text.has_value();
}

bool make_boolean(Value& value, Origin origin) {
  if (origin == Origin::returned && value.form == Form::string) return false;
  const std::string word = to_lower(value.text);
  const bool truth = word == "true" || word == "yes" || word == "1";
  value = {Form::boolean, truth ? "true" : "false", {}};
  return truth || word == "false" || word == "no" || word == "0";
}

std::vector<Value> characters_of(std::string_view text) {
  std::vector<Value> characters;
  while (!text.empty()) {
    const std::size_t length = std::max<std::size_t>(utf8_length(text), 1);
    characters.push_back(Value::of_string(std::string(text.substr(0, length))));
    text.remove_prefix(length);
  }
  return characters;
}

bool make_fit(Value& value, Type type, Origin origin);

bool make_string(Value& value, Origin origin) {
  if (value.is_array()) {
    if (!make_fit(value, {Kind::character, 1}, origin)) return false;
    for (const Value& character : value.items) value.text += character.text;
    value.items.clear();
  } else if (origin == Origin::returned && value.form != Form::string) {
    return false;
  }
  value.form = Form::string;
  return true;
}

bool is_null(const Value& value) { return !value.is_array() && value.text == "null"; }

bool make_nodes(Value& value, Kind kind, Origin origin) {
  if (is_null(value)) value = Value::of_array({});
  // A number stands for the node of an earlier tree that has this value.
  if (!value.is_array())
    return kind == Kind::tree_node && origin == Origin::typed && make_number(value, Kind::integer, origin);
  if (kind == Kind::list_node) return make_fit(value, {Kind::integer, 1}, origin);

  while (!value.items.empty() && is_null(value.items.back())) value.items.pop_back();
  std::size_t free_places = 1;
  for (Value& node : value.items) {
    if (free_places-- == 0) return false;
    if (is_null(node)) {
      node.form = Form::null;
      continue;
    }
    if (!make_number(node, Kind::integer, origin)) return false;
    free_places += 2;
  }
  return true;
}

bool make_fit(Value& value, Type type, Origin origin) {
  if (type.depth > 0) {
    if (type.element().is(Kind::character) && value.form == Form::string) {
      value = Value::of_array(characters_of(value.text));
    }
    return value.is_array() && std::all_of(value.items.begin(), value.items.end(), [&](Value& item) {
             return make_fit(item, type.element(), origin);
           });
  }
  switch (type.kind) {
    case Kind::any:
      if (value.form == Form::number && !make_number(value, Kind::integer, Origin::returned))
        return make_number(value, Kind::real, origin);
      return !value.is_array() || make_fit(value, {Kind::any, 1}, origin);
    case Kind::boolean:
      return make_boolean(value, origin);
    case Kind::character:
      return !value.is_array() && make_string(value, origin) && characters_of(value.text).size() == 1;
    case Kind::string:
      return make_string(value, origin);
    case Kind::list_node:
    case Kind::tree_node:
      return make_nodes(value, type.kind, origin);
    default:
      return make_number(value, type.kind, origin);
  }
}

}  // namespace

Type type_of(const Value& value) {
  if (value.form == Form::boolean) return {Kind::boolean};
  if (value.form == Form::string) return {Kind::string};
  if (value.form == Form::number) return {canonical_integer(value.text) ? Kind::long_integer : Kind::real};
  if (!value.is_array()) return {Kind::any};
  Type element{Kind::nothing};
  for (const Value& item : value.items) {
    const Type next = type_of(item);
    const bool are_numbers = std::min(element.kind, next.kind) == Kind::long_integer &&
                             std::max(element.kind, next.kind) == Kind::real;
    element.depth = std::max(element.depth, next.depth);
    if (next.kind == Kind::nothing || next.kind == element.kind) continue;
    element.kind = element.kind == Kind::nothing ? next.kind : are_numbers ? Kind::real : Kind::any;
  }
  return {element.kind, element.kind == Kind::any ? 1 : element.depth + 1};
}

std::optional<Value> read_as(Type type, Value typed) {
  if (!make_fit(typed, type, Origin::typed)) return std::nullopt;
  return typed;
}

std::optional<Value> returned_as(Type type, Value returned) {
  if (!make_fit(returned, type, Origin::returned)) return std::nullopt;
  return returned;
}

}  // namespace judge::functions

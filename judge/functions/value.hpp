#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "functions/signature.hpp"

namespace judge::functions {

/// An argument or a result: JSON without objects. Numbers keep their text, so no digit is ever lost.
struct Value {
  enum class Form { null, boolean, number, string, array };

  Form form = Form::null;
  std::string text;  ///< Of anything but an array; a string's is without quotes or escapes.
  std::vector<Value> items;

  static Value of_string(std::string text) { return {Form::string, std::move(text), {}}; }
  static Value of_array(std::vector<Value> items) { return {Form::array, {}, std::move(items)}; }
  bool is_array() const { return form == Form::array; }
};

std::optional<Value> parse_json(std::string_view text);
/// On one line. `gap` goes around the items of arrays.
std::string to_json(const Value& value, std::string_view gap = {});
/// In double quotes, as JSON, C++ and Python read them.
inline std::string string_literal(std::string text) { return to_json(Value::of_string(std::move(text))); }

/// The narrowest type that the value has. Arrays that are all empty hold `nothing`.
Type type_of(const Value& value);
/// What a person typed, in the one form that `type` has: 12 may stand for a string, and "007" for a number.
std::optional<Value> read_as(Type type, Value typed);
/// The same for what a function returned, where a number is no string and 2.0 is no integer.
std::optional<Value> returned_as(Type type, Value returned);

}  // namespace judge::functions

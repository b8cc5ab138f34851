#include "functions/arguments.hpp"

#include <fmt/format.h>

#include <cctype>

#include "base/text.hpp"
#include "input/binding.hpp"

namespace judge::functions {
namespace {

bool separates_values(char byte) {
  return byte == ',' || std::isspace(static_cast<unsigned char>(byte)) != 0;
}

/// The length of the value, word or '=' that starts `text`.
std::size_t piece_length(std::string_view text) {
  if (text.front() == '=') return 1;
  int open_brackets = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (byte == '"') {
      quoted = !quoted;
    } else if (quoted) {
      if (byte == '\\') ++at;
    } else if (byte == '[' || byte == ']') {
      open_brackets += byte == '[' ? 1 : -1;
    } else if (open_brackets <= 0 && (byte == '=' || separates_values(byte))) {
      return at;
    }
  }
  return text.size();
}

Value value_of(const input::Datum& datum) {
  if (datum.kind == input::Datum::Kind::text) return Value::of_string(datum.text);
  if (datum.kind == input::Datum::Kind::number) return {Value::Form::number, datum.text, {}};
  Value list = Value::of_array({});
  list.items.reserve(datum.items.size());
  for (const input::Datum& item : datum.items) list.items.push_back(value_of(item));
  return list;
}

/// `rank` is the number of list levels that the description has left for this value.
input::Datum datum_of(const Value& value, bool is_text, int rank) {
  input::Datum datum;
  if (value.is_array() && (rank > 0 || !is_text)) {
    for (const Value& item : value.items) datum.items.push_back(datum_of(item, is_text, rank - 1));
    return datum;
  }
  datum.kind = is_text ? input::Datum::Kind::text : input::Datum::Kind::number;
  datum.text = value.text;
  if (value.form == Value::Form::boolean && !is_text) datum.text = value.text == "true" ? "1" : "0";
  for (const Value& character : value.items) datum.text += character.text;
  return datum;
}

input::Declaration declaration_named(const std::string& name, const Signature& signature,
                                     const input::Description& description) {
  std::vector<std::string> names;
  for (const input::Declaration& declared : input::declarations(description)) {
    if (declared.name == name) return declared;
    names.push_back(declared.name);
  }
  throw Error(signature.where,
              fmt::format("the parameter '{}' of {} is not a name in the input format", name, signature.name),
              "parameters take their values by name; the input format has " + join(names, ", "));
}

}  // namespace

std::vector<Value> split_arguments(std::string_view text) {
  text = trim(text);
  if (text.starts_with("Input:")) text.remove_prefix(std::string_view("Input:").size());
  std::vector<Value> values;
  while (!text.empty()) {
    if (separates_values(text.front())) {
      text.remove_prefix(1);
      continue;
    }
    const std::string_view piece = text.substr(0, piece_length(text));
    text.remove_prefix(piece.size());
    if (piece == "=" && !values.empty()) {
      values.pop_back();  // That was a parameter's name.
    } else {
      std::optional<Value> json = parse_json(piece);
      values.push_back(json ? std::move(*json) : Value::of_string(std::string(piece)));
    }
  }
  return values;
}

std::vector<Value> bind_arguments(const Signature& signature, const input::Description& description,
                                  std::string_view text) {
  const input::Data data = input::data_of(description, text);
  std::vector<Value> values;
  values.reserve(signature.parameters.size());
  for (const auto& parameter : signature.parameters) {
    values.push_back(value_of(data.at(declaration_named(parameter.name, signature, description).name)));
  }
  return values;
}

std::vector<Value> fit_arguments(const Signature& signature, std::vector<Value> arguments) {
  const std::string hint = "the signature is " + to_string(signature);
  if (arguments.size() != signature.parameters.size()) {
    throw Error(fmt::format("the case gives {}, but {} takes {}", count_of(arguments.size(), "argument"),
                            signature.name, signature.parameters.size()),
                hint);
  }
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const auto& parameter = signature.parameters[index];
    std::optional<Value> fitted = read_as(parameter.type, arguments[index]);
    if (!fitted) {
      throw Error(fmt::format("{} is {}, which is not of type {}", parameter.name,
                              printable(clip(to_json(arguments[index]), 60)), to_string(parameter.type)),
                  hint);
    }
    arguments[index] = std::move(*fitted);
  }
  return arguments;
}

std::string argument_lines(const std::vector<Value>& arguments) {
  std::string lines;
  for (const Value& argument : arguments) lines += to_json(argument) + "\n";
  return lines;
}

std::string described_text(const Signature& signature, const input::Description& description,
                           const std::vector<Value>& arguments) {
  input::Data data;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const input::Declaration declared =
        declaration_named(signature.parameters[index].name, signature, description);
    data[declared.name] = datum_of(arguments[index], declared.is_text, declared.rank);
  }
  return input::input_from(description, data);
}

}  // namespace judge::functions

#include "functions/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <functional>

#include "base/text.hpp"
#include "input/binding.hpp"
#include "input/level_order.hpp"
#include "input/model/syntax.hpp"
#include "problem/description.hpp"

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

/// `rank` is the number of list levels that the description has left for this value.
input::Datum datum_of(const Value& value, bool is_text, int rank) {
  input::Datum datum;
  if (value.is_array() && (rank > 0 || !is_text)) {
    for (const Value& item : value.items) datum.items.push_back(datum_of(item, is_text, rank - 1));
    return datum;
  }
  datum.kind = is_text ? input::Datum::Kind::text : input::Datum::Kind::number;
  datum.text = value.text;
  if (value.form == Value::Form::null) datum.kind = input::Datum::Kind::text;  // A missing child.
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
  // Rust's k_max is the statement's kMax.
  for (const input::Declaration& declared : input::declarations(description)) {
    if (name.size() > 1 && same_name(declared.name, name)) return declared;
  }
  throw Error(signature.where,
              fmt::format("the parameter '{}' of {} is not a name in the input format", name, signature.name),
              "parameters take their values by name; the input format has " + join(names, ", "));
}

/// With no `edges` in the description, the lists `edges_u` and `edges_v` are the columns of that parameter.
std::vector<input::Declaration> columns_of(const Parameter& parameter,
                                           const input::Description& description) {
  std::vector<input::Declaration> columns;
  for (const input::Declaration& declared : input::declarations(description)) {
    if (same_name(declared.name, parameter.name) && !parameter.type.is(Kind::tree_node)) return {};
    if (declared.rank == 1 && same_name(declared.name.substr(0, declared.name.rfind('_')), parameter.name))
      columns.push_back(declared);
  }
  if (parameter.type.is(Kind::tree_node) && columns.size() != 2) columns.clear();
  return columns;
}

Value rows_from(const std::vector<input::Declaration>& columns, const input::Data& data) {
  Value rows = Value::of_array({});
  for (const input::Declaration& column : columns) {
    const std::vector<input::Datum>& cells = data.at(column.name).items;
    rows.items.resize(std::max(rows.items.size(), cells.size()), Value::of_array({}));
    for (std::size_t row = 0; row < cells.size(); ++row)
      rows.items[row].items.push_back(value_of(cells[row]));
  }
  return rows;
}

Value tree_from(const Value& rows) {
  std::vector<input::NodeRow> nodes;
  nodes.reserve(rows.items.size());
  for (const Value& row : rows.items)
    nodes.push_back({row.items.front().text, std::strtoll(row.items.back().text.c_str(), nullptr, 10)});
  Value tree = Value::of_array({});
  for (const std::string& node : input::level_order(nodes))
    tree.items.push_back({node == "null" ? Value::Form::null : Value::Form::number, node, {}});
  return tree;
}

Value rows_from(const Value& tree) {
  std::vector<std::string> levels;
  levels.reserve(tree.items.size());
  for (const Value& node : tree.items)
    levels.emplace_back(node.form == Value::Form::null ? "null" : node.text);
  Value rows = Value::of_array({});
  for (const input::NodeRow& node : input::rows_of_tree(levels))
    rows.items.push_back(
        Value::of_array({Value::of_string(node.value), Value::of_string(std::to_string(node.depth))}));
  return rows;
}

void add_columns(input::Data& data, const std::vector<input::Declaration>& columns, const Value& rows) {
  for (std::size_t place = 0; place < columns.size(); ++place) {
    input::Datum& column = data[columns[place].name];
    for (const Value& row : rows.items) {
      if (row.items.size() != columns.size())
        throw Error(fmt::format("a row has {}, but the input format has {} columns",
                                count_of(row.items.size(), "value"), columns.size()));
      column.items.push_back(datum_of(row.items[place], columns[place].is_text, 0));
    }
  }
}

}  // namespace

Value value_of(const input::Datum& datum) {
  if (datum.kind == input::Datum::Kind::text) return Value::of_string(datum.text);
  if (datum.kind == input::Datum::Kind::number) return {Value::Form::number, datum.text, {}};
  Value list = Value::of_array({});
  list.items.reserve(datum.items.size());
  for (const input::Datum& item : datum.items) list.items.push_back(value_of(item));
  return list;
}

std::vector<std::string_view> split_values(std::string_view text) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    if (separates_values(text.front())) {
      text.remove_prefix(1);
      continue;
    }
    const std::string_view piece = text.substr(0, piece_length(text));
    text.remove_prefix(piece.size());
    if (piece == "=" && !pieces.empty()) {
      pieces.pop_back();  // That was a parameter's name.
    } else {
      pieces.push_back(piece);
    }
  }
  return pieces;
}

std::vector<Value> split_arguments(std::string_view text) {
  text = trim(text);
  if (text.starts_with("Input:")) text.remove_prefix(std::string_view("Input:").size());
  std::vector<Value> values;
  for (const std::string_view piece : split_values(text)) {
    std::optional<Value> json = parse_json(piece);
    values.push_back(json ? std::move(*json) : Value::of_string(std::string(piece)));
  }
  return values;
}

std::vector<Value> bind_arguments(const Signature& signature, const input::Description& description,
                                  std::string_view text) {
  const input::Data data = input::data_of(description, text);
  std::vector<Value> values;
  values.reserve(signature.parameters.size());
  for (const auto& parameter : signature.parameters) {
    if (const auto columns = columns_of(parameter, description); !columns.empty()) {
      Value rows = rows_from(columns, data);
      values.push_back(parameter.type.is(Kind::tree_node) ? tree_from(rows) : std::move(rows));
      continue;
    }
    const input::Declaration declared = declaration_named(parameter.name, signature, description);
    Value value = value_of(data.at(declared.name));
    // Python has no type for a character, so the rows of its List[List[str]] are described as texts.
    if (declared.is_text && parameter.type == Type{Kind::string, declared.rank + 1})
      value = read_as({Kind::character, parameter.type.depth}, value).value_or(value);
    values.push_back(std::move(value));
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

std::string named_argument_lines(const Signature& signature, const std::vector<Value>& arguments) {
  std::string lines;
  for (std::size_t index = 0; index < std::min(arguments.size(), signature.parameters.size()); ++index)
    lines += fmt::format("{} = {}\n", signature.parameters[index].name, to_json(arguments[index]));
  return lines;
}

bool is_series_of_calls(const std::vector<Value>& arguments) {
  return arguments.size() == 2 && type_of(arguments[0]) == Type{Kind::string, 1} &&
         arguments[0].items.size() == arguments[1].items.size() &&
         std::all_of(arguments[1].items.begin(), arguments[1].items.end(), std::mem_fn(&Value::is_array));
}

std::string call_lines(const Signature& signature, std::vector<Value> arguments) {
  if (!signature.is_class) return argument_lines(fit_arguments(signature, std::move(arguments)));
  const std::string hint = "the signature is " + to_string(signature);
  if (!is_series_of_calls(arguments))
    throw Error("a case of a class is a list of names, and a list of as many lists of arguments", hint);
  const std::vector<Value>& names = arguments[0].items;
  std::string lines = fmt::format("{}\n", names.size());
  for (std::size_t call = 0; call < names.size(); ++call) {
    const auto is_called = [&](const Signature& each) { return same_name(each.name, names[call].text); };
    const auto method = std::find_if(signature.methods.begin(), signature.methods.end(), is_called);
    if (call == 0 ? !is_called(signature) : method == signature.methods.end()) {
      throw Error(fmt::format("call {} is to {}, which is not {} of {}", call + 1,
                              printable(clip(names[call].text, 60)),
                              call == 0 ? "the constructor" : "a method", signature.name),
                  hint);
    }
    const Signature& called = call == 0 ? signature : *method;
    std::vector<Value>& values = arguments[1].items[call].items;
    // Some pages write [null] for no arguments.
    if (called.parameters.empty())
      std::erase_if(values, [](const Value& value) { return value.form == Value::Form::null; });
    lines += fmt::format("{}\n", call == 0 ? 0 : method - signature.methods.begin() + 1);
    lines += argument_lines(fit_arguments(called, std::move(values)));
  }
  return lines;
}

bool names_its_arguments(std::string_view text) {
  const std::size_t equals = text.substr(0, 80).find('=');
  if (equals == std::string_view::npos) return false;
  const std::string_view name = trim(text.substr(0, equals));
  return !name.empty() && std::isalpha(static_cast<unsigned char>(name[0])) != 0 &&
         words_only(name).find(' ') == std::string::npos;
}

std::string described_text(const Signature& signature, const input::Description& description,
                           const std::vector<Value>& arguments) {
  input::Data data;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const Parameter& parameter = signature.parameters[index];
    if (const auto columns = columns_of(parameter, description); !columns.empty()) {
      add_columns(data, columns,
                  parameter.type.is(Kind::tree_node) ? rows_from(arguments[index]) : arguments[index]);
      continue;
    }
    const input::Declaration declared = declaration_named(parameter.name, signature, description);
    data[declared.name] = datum_of(arguments[index], declared.is_text, declared.rank);
  }
  return input::input_from(description, data);
}

std::string missing_depths(const Problem& problem) {
  if (!problem.input_format || problem.functions.empty()) return {};
  const Signature signature =
      parse_signature(problem.functions.front().text, problem.functions.front().where);
  const auto description = signature.uses(Kind::tree_node) ? description_of(problem) : std::nullopt;
  if (!description) return {};
  const input::Syntax& syntax = description->syntax();
  std::string lines;
  for (const input::Variable& variable : syntax.variables) {
    const bool is_tree = std::ranges::any_of(signature.parameters, [&](const Parameter& each) {
      return each.type.is(Kind::tree_node) && same_name(each.name, variable.name);
    });
    if (!is_tree || variable.type.rank != 1 || variable.depth > 0 ||
        std::ranges::count(syntax.variables, variable.name + "_depth", &input::Variable::name) > 0)
      continue;
    const input::Extent& extent = syntax.fields[variable.fields.front()].extents.front();
    lines += fmt::format("\n{0}_depth[{1}]: 0..{1}", variable.name,
                         extent.kind == input::Extent::Kind::count
                             ? std::string(syntax.source.at(extent.range.low.span))
                             : "len(" + variable.name + ")");
  }
  return lines;
}

}  // namespace judge::functions

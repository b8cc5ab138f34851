#include "input/binding.hpp"

#include <set>
#include <variant>

#include "input/read/reader.hpp"

namespace judge::input {
namespace {

Datum datum_at(const Column& column, const Field& field, std::size_t level, std::size_t position) {
  if (level == column.levels.size()) {
    if (field.is_text) return {Datum::Kind::text, column.texts[position]};
    return {Datum::Kind::number, decimal_string(column.numbers[position], field.scale, field.min_decimals)};
  }
  const Slice elements = column.elements(level, position);
  Datum list;
  list.items.reserve(elements.size());
  for (std::size_t at = elements.begin; at < elements.end; ++at)
    list.items.push_back(datum_at(column, field, level + 1, at));
  return list;
}

}  // namespace

std::vector<Declaration> declarations(const Description& description) {
  std::vector<Declaration> found;
  std::set<std::string_view> names;
  for (const Variable& variable : description.syntax().variables) {
    if (names.insert(variable.name).second)
      found.push_back({variable.name, variable.type.is_text, variable.type.scale > 0, variable.type.rank});
  }
  return found;
}

Data data_of(const Description& description, std::string_view input, const fs::path& file) {
  const Syntax& syntax = description.syntax();
  const auto result = read(syntax, input, Layout::lenient);
  if (const auto* violation = std::get_if<Violation>(&result)) throw violation->in(file);
  Data data;
  for (Id id = 0; id < syntax.variables.size(); ++id) {
    const Variable& variable = syntax.variables[id];
    const Column& column = std::get<Values>(result).columns[id];
    // A name of an alternative that was not taken has no value.
    if (data.contains(variable.name) || column.size_at(0) == 0) continue;
    data.emplace(variable.name, datum_at(column, syntax.fields[variable.fields[0]], 0, 0));
  }
  return data;
}

}  // namespace judge::input

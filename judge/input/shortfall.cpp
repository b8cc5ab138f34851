#include "input/shortfall.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <variant>

#include "input/draw/generate.hpp"
#include "input/read/reader.hpp"
#include "input/solve/trim.hpp"

namespace judge::input {
namespace {

/// The largest number, or the greatest length of a text. The column is not empty.
Integer largest_in(const Column& column) {
  if (column.texts.empty()) return *std::max_element(column.numbers.begin(), column.numbers.end());
  const auto shorter = [](const std::string& a, const std::string& b) { return a.size() < b.size(); };
  return std::max_element(column.texts.begin(), column.texts.end(), shorter)->size();
}

bool has_free_length(const Field& field) {
  return std::any_of(field.options.begin(), field.options.end(), [](const Option& option) {
    return std::any_of(option.pieces.begin(), option.pieces.end(),
                       [](const Piece& piece) { return !piece.length.single; });
  });
}

std::vector<std::string> shortfalls_of(const Syntax& syntax, const Values& values, Size size) {
  constexpr int far = 10;
  const auto is_raised = [&](const Variable& variable) {
    return variable.pin == Pin::max ||
           (size.is_max() && variable.pin == Pin::none &&
            (variable.type.is_text ? has_free_length(syntax.fields[variable.fields[0]]) : variable.is_shape));
  };
  if (!size.is_max() && std::none_of(syntax.variables.begin(), syntax.variables.end(), is_raised)) return {};
  const auto bounds = bounds_of_all(syntax);

  std::vector<std::string> sentences;
  const auto compare = [&](const std::string& subject, const Integer& largest, const Estimate& reach,
                           int scale) {
    if (!reach || reach->empty() || (largest - reach->low + 1) * far >= reach->count()) return;
    sentences.push_back(fmt::format("{} is only {}, though it may reach {}", subject,
                                    decimal_string(largest, scale), decimal_string(reach->high, scale)));
  };
  for (Id id = 0; id < syntax.variables.size(); ++id) {
    const Variable& variable = syntax.variables[id];
    if (!is_raised(variable) || values.columns[id].size() == 0) continue;
    compare(fmt::format("{}{}",
                        variable.type.is_text    ? "the length of "
                        : variable.type.rank > 0 ? "the largest "
                                                 : "",
                        variable.name),
            largest_in(values.columns[id]), reach_of(syntax, bounds, id), variable.type.scale);
  }
  for (const Block& block : syntax.blocks) {
    const std::vector<std::size_t>& counts = values.counts[block.id];
    if (!size.is_max() || block.extent.kind != Extent::Kind::ranged || counts.empty()) continue;
    compare("the number of repetitions", *std::max_element(counts.begin(), counts.end()),
            Estimator(syntax, values).count_of(block.extent), 0);
  }
  return sentences;
}

}  // namespace

std::vector<std::string> shortfalls(const Description& description, std::string_view input, Size size) {
  const auto result = read(description.syntax(), input, Layout::lenient);
  const Values* values = std::get_if<Values>(&result);
  return values ? shortfalls_of(description.syntax(), *values, size) : std::vector<std::string>();
}

InputWithShortfalls generate_with_shortfalls(const Description& description, std::uint64_t seed, Size size) {
  GeneratedInput made = generate_input(description.syntax(), seed, size, {});
  return {std::move(made.text), shortfalls_of(description.syntax(), made.values, size)};
}

}  // namespace judge::input

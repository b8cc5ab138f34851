#include "commands/export/python_traits.hpp"

#include <fmt/format.h>

#include "commands/export/python_expression.hpp"

namespace judge::commands::exporting::python {
namespace {

using input::Trait;

std::vector<TraitCheck> those_written(const input::Traits& traits, std::vector<TraitCheck> checks) {
  std::erase_if(checks, [&](const TraitCheck& check) { return !traits.has(check.trait); });
  return checks;
}

}  // namespace

std::vector<TraitCheck> text_checks(const input::Syntax& syntax, const input::Field& field,
                                    const std::string& text) {
  const input::Traits& traits = field.traits;
  return those_written(traits,
                       {{Trait::runs, fmt::format("runs({}, {})", text, expression(syntax, traits.runs))},
                        {Trait::once, fmt::format("once([{}], {})", text, string_literal(traits.once))}});
}

std::vector<TraitCheck> list_checks(const input::Syntax& syntax, const input::Field& field,
                                    const std::string& list) {
  const auto python = [&](const input::Expr& expr) { return expression(syntax, expr); };
  const input::Traits& traits = field.traits;
  std::vector<TraitCheck> checks = {
      {Trait::distinct, fmt::format("distinct({})", list)},
      {Trait::strictly, fmt::format("distinct({})", list)},
      {Trait::sorted, fmt::format("ordered({})", list)},
      {Trait::descending, fmt::format("ordered({}[::-1])", list)},
      {Trait::permutation, fmt::format("permutation({}, {})", list, options(syntax, field))},
      {Trait::unique_max, fmt::format("unique({}, max)", list)},
      {Trait::unique_min, fmt::format("unique({}, min)", list)},
      {Trait::sum, fmt::format("{} <= sum({}) <= {}", python(traits.sum.low), list, python(traits.sum.high))},
      {Trait::tree, fmt::format("parent_tree({}, {})", list, python(field.options[0].numbers.low))},
      {Trait::symmetric, fmt::format("symmetric({})", variable_name(syntax, field.variables[0]))},
  };
  if (!field.is_text) checks.push_back({Trait::runs, fmt::format("runs({}, {})", list, python(traits.runs))});
  return those_written(traits, std::move(checks));
}

std::vector<TraitCheck> graph_checks(const input::Syntax& syntax, const input::Block& block,
                                     const std::string& edges) {
  const std::string vertices = bounds(syntax, syntax.fields[block.endpoints.value()].options[0].numbers);
  const char* directed = block.traits.is_directed() ? "True" : "False";
  return those_written(block.traits,
                       {{Trait::simple, fmt::format("simple({}, {})", edges, directed)},
                        {Trait::connected, fmt::format("connected({}, {})", edges, vertices)},
                        {Trait::tree, fmt::format("tree({}, {}, {})", edges, vertices, directed)},
                        {Trait::dag, fmt::format("acyclic({})", edges)}});
}

}  // namespace judge::commands::exporting::python

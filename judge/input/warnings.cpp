#include "input/warnings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "input/model/syntax.hpp"

namespace judge::input {
namespace {

/// An array of a bare class, as in `s[n]: [a-z]`.
bool spaces_out_characters(const Field& field) {
  const Option& option = field.options[0];
  return !field.extents.empty() && field.options.size() == 1 && option.pieces.size() == 1 &&
         option.pieces[0].is_class && option.pieces[0].span.end == option.span.end;
}

/// `count(row, ".")`, where no row is just that character or some may be longer.
bool counts_whole_rows(const Syntax& syntax, const Expr& call) {
  if (call.op != Op::count || call.operands[0].op != Op::variable || call.operands[0].type.rank == 0 ||
      call.operands[1].text.size() != 1)
    return false;
  const Variable& rows = syntax.variables[call.operands[0].id];
  const std::vector<Option>& options = syntax.fields[rows.fields[0]].options;
  return rows.bounds.high > 1 && options.size() == 1 && options[0].pieces[0].is_class;
}

}  // namespace

std::vector<Warning> warnings_about(const Description& description) {
  const Syntax& syntax = description.syntax();
  const Source& source = syntax.source;
  std::vector<Warning> warnings;
  const auto look = [&](const Expr& expr) {
    for_each_part(expr, [&](const Expr& part) {
      if (!counts_whole_rows(syntax, part)) return;
      warnings.push_back(
          {source.locate(part.span),
           fmt::format(
               "{0} counts whole texts; for characters write sum(count({1}[i], {2}) for i in 1..len({1}))",
               source.quote(part.span), source.quote(part.operands[0].span),
               source.quote(part.operands[1].span))});
    });
  };
  for (const Field& field : syntax.fields) {
    for (const Option& option : field.options) {
      look(option.numbers.low);
      if (!option.numbers.single) look(option.numbers.high);
    }
    if (!spaces_out_characters(field)) continue;
    const std::string characters = source.quote(field.options_span());
    const auto length = [&](const Extent& extent) {
      return source.quote(extent.kind == Extent::Kind::indexed ? extent.range.high.span : extent.range.span);
    };
    std::string joined =
        fmt::format("{}: {}{{{}}}", source.quote(field.names[0]), characters, length(field.extents.back()));
    if (field.extents.size() == 2)
      joined = fmt::format("{} times {{ {} }}", length(field.extents[0]), joined);
    warnings.push_back(
        {source.locate(field.span),
         fmt::format("{} has spaces between its characters; for none write {}, and to keep them {}{{1}}",
                     source.quote(field.names[0]), joined, characters)});
  }
  for (const Requirement& requirement : syntax.requirements) look(requirement.condition);
  for (const Block& block : syntax.blocks) look(block.extent.range.high);
  return warnings;
}

}  // namespace judge::input

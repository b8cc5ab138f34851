#include "input/solve/conditions.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "input/parse/parser.hpp"
#include "input/parse/tokens.hpp"

namespace judge::input {
namespace {

/// For each line, the offsets at which it and its alternatives end. The lines go by their depth, then in
/// order.
std::map<std::pair<int, int>, std::vector<std::size_t>> ends_of_lines(const Source& source) {
  std::map<std::pair<int, int>, std::vector<std::size_t>> ends;
  int depth = 0;
  int line = 0;
  std::size_t last_end = 0;
  for (Tokens tokens(source);; last_end = tokens.take().span.end) {
    const bool at_end = tokens.at(Token::Kind::end);
    if (at_end || tokens.at(Token::Kind::separator) || tokens.at("}") || tokens.at("|"))
      ends[{depth, line}].push_back(last_end);
    if (at_end) return ends;
    if (tokens.at(Token::Kind::separator)) ++line;
    depth += static_cast<int>(tokens.at("{")) - static_cast<int>(tokens.at("}"));
  }
}

}  // namespace

Syntax with_condition(const Syntax& syntax, const std::string& condition, const Source& overrides,
                      Span written) {
  // Of the places where it is refused, the one where most of it was understood has the telling error.
  std::optional<Error> refusal;
  int furthest = 0;
  for (const auto& line : ends_of_lines(syntax.source)) {
    Source source = syntax.source;
    std::optional<Syntax> result;
    for (auto end = line.second.rbegin(); end != line.second.rend(); ++end) {
      Source attempt = source;
      attempt.text.insert(*end, ", require " + condition);
      try {
        result = parse_syntax(attempt);
        source = std::move(attempt);
      } catch (const Error& error) {
        const Location place = attempt.locate({*end, *end});
        const int reached = error.where.line == place.line ? error.where.column - place.column : 0;
        if (refusal && reached < furthest) continue;
        refusal = overrides.error(written, error.what(), error.hint);
        furthest = reached;
      }
    }
    if (result) return std::move(*result);
  }
  throw Error(refusal.value_or(overrides.error(written, "this condition has no place in the description")));
}

}  // namespace judge::input

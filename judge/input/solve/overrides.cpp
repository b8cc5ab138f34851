#include "input/solve/overrides.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "input/model/evaluate.hpp"
#include "input/model/limits.hpp"
#include "input/parse/expression_parser.hpp"
#include "input/solve/analyse.hpp"
#include "input/solve/conditions.hpp"
#include "input/solve/trim.hpp"

namespace judge::input {
namespace {

struct Override {
  std::string name;
  Span span;
  Pin pin = Pin::none;
  Range range;  ///< If there is no pin.
  /// In place of both, the texts of one value or two bounds that use other names. Without `name`, a
  /// condition.
  std::vector<std::string> expressions;
};

/// Takes what stands before the next override, and returns it cut at each `..`, if `is_range`.
std::vector<std::string> take_expressions(Tokens& tokens, const Source& source, bool is_range) {
  std::vector<std::string> parts;
  std::size_t begin = tokens.offset();
  const auto end_part = [&] {
    if (tokens.offset() == begin) tokens.unexpected("an expression");
    parts.push_back(replace_all(source.at(tokens.since(begin)), "\n", " "));
  };
  for (int depth = 0; !tokens.at(Token::Kind::end) && !tokens.at(Token::Kind::separator);) {
    if (depth == 0 && (tokens.at(",") || tokens.at("require") || tokens.at_assignment())) break;
    if (tokens.at("{") || tokens.at("}") || tokens.at("|")) tokens.unexpected("an expression");
    depth += static_cast<int>(tokens.at("(")) - static_cast<int>(tokens.at(")"));
    const bool cuts = is_range && depth == 0 && parts.empty() && tokens.at("..");
    if (cuts) end_part();
    tokens.take();
    if (cuts) begin = tokens.offset();
  }
  end_part();
  return parts;
}

bool value_uses_names(const Tokens& tokens) {
  for (std::size_t ahead = 0; !tokens.at(Token::Kind::end, ahead); ++ahead) {
    if (tokens.at(Token::Kind::separator, ahead) || tokens.at("require", ahead) ||
        tokens.at_assignment(ahead))
      break;
    // A name straight after a value starts the next override.
    if (tokens.at(Token::Kind::name, ahead) && !tokens.at("(", ahead + 1))
      return ahead == 0 || (tokens.at(Token::Kind::symbol, ahead - 1) && !tokens.at(")", ahead - 1));
  }
  return false;
}

std::vector<Override> parse_overrides(const Source& source) {
  if (source.text.size() > limits::description_bytes)
    throw Error(source.start, "the overrides are longer than 64 KiB");
  Tokens tokens(source);
  Syntax no_names;
  Scope scope(no_names, tokens);
  ExpressionParser expressions(tokens, scope);
  std::vector<Override> overrides;
  while (!tokens.at(Token::Kind::end)) {
    const std::size_t begin = tokens.offset();
    Override& added = overrides.emplace_back();
    if (!tokens.accept("require")) {
      added.name = tokens.expect(Token::Kind::name, "an override such as n=5, n=1..100 or n=max").text;
      if (!tokens.at("=")) tokens.unexpected("'='", "a condition starts with 'require', as in require m < n");
      tokens.take();
    }
    if (added.name.empty() || value_uses_names(tokens)) {
      added.expressions = take_expressions(tokens, source, !added.name.empty());
    } else if ((tokens.at("min") || tokens.at("max")) && !tokens.at("(", 1)) {
      added.pin = tokens.take().text == "min" ? Pin::min : Pin::max;
    } else if (tokens.at(Token::Kind::number) || tokens.at(Token::Kind::symbol) ||
               tokens.at(Token::Kind::keyword)) {
      added.range = expressions.range();
    } else {
      tokens.unexpected("a number, a range, 'min' or 'max'", "for text, an override sets the length");
    }
    added.span = tokens.since(begin);
    if (tokens.at(",") || tokens.at(Token::Kind::separator)) tokens.take();
  }
  return overrides;
}

[[noreturn]] void refuse_unknown_name(const Syntax& syntax, const Source& source, const Override& unknown) {
  std::vector<std::string> names;
  for (const Variable& variable : syntax.variables) {
    if (std::find(names.begin(), names.end(), variable.name) == names.end()) names.push_back(variable.name);
  }
  throw source.error(unknown.span, fmt::format("the description has no name '{}'", clip(unknown.name, 40)),
                     "its names are " + clip(join(names, ", "), 200));
}

void narrow(Variable& variable, const Source& source, const Override& given) {
  const Interval asked = evaluate(given.range, Values(Syntax{}), variable.type.scale);
  const Interval left = intersection(asked, variable.bounds);
  if (left.empty()) {
    throw source.error(given.span,
                       fmt::format("{} leaves no value: {}{} lies in {}", source.quote(given.span),
                                   variable.type.is_text ? "the length of " : "", variable.name,
                                   clip(to_string(variable.bounds, variable.type.scale), 60)));
  }
  variable.narrowed = variable.narrowed ? intersection(asked, *variable.narrowed) : asked;
}

std::string condition_of(const Syntax& syntax, const Source& source, const Override& given) {
  const std::string& low = given.expressions.front();
  const std::string& high = given.expressions.back();
  if (given.name.empty()) return low;
  const auto variable = std::ranges::find(syntax.variables, given.name, &Variable::name);
  if (variable == syntax.variables.end()) refuse_unknown_name(syntax, source, given);
  const bool is_array = variable->type.rank > variable->depth;
  if (is_array && variable->type.is_text)
    throw source.error(given.span, "the lengths in an array of texts cannot follow other names",
                       "use require with for");
  if (is_array)
    return fmt::format("len({0}) == 0 || min({0}) >= {1} && max({0}) <= {2}", given.name, low, high);
  const std::string subject = variable->type.is_text ? fmt::format("len({})", given.name) : given.name;
  return low == high ? fmt::format("{} == {}", subject, low)
                     : fmt::format("{} <= {} <= {}", low, subject, high);
}

void analyse_again(Syntax& syntax, const Source& overrides, void (*analysis)(Syntax&) = analyse_constraints) {
  try {
    analysis(syntax);
  } catch (const Error& error) {
    const std::string_view written = judge::trim(overrides.text);
    throw Error(overrides.locate({}),
                fmt::format("no input has {}: {}", printable(clip(written, 60)), error.what()), {},
                error.excerpt);
  }
}

/// A count or length is pinned once and for all, so that guards make room for it.
void resolve_pins(Syntax& syntax) {
  std::vector<Interval> limits = bounds_of_all(syntax);
  for (Id id = 0; id < syntax.variables.size(); ++id) {
    Variable& variable = syntax.variables[id];
    const bool is_single_shape = variable.is_shape && variable.type.rank == variable.depth;
    if (variable.pin == Pin::none || !(is_single_shape || variable.type.is_text)) continue;
    const Interval reach = reach_of(syntax, limits, id);
    const Integer end = limits[id].nearest(variable.pin == Pin::min ? reach.low : reach.high);
    variable.narrowed = limits[id] = {end, end};
    variable.pin = Pin::none;
  }
}

/// A condition declares no name, so what earlier overrides did to each carries over by its place.
void add_condition(Syntax& syntax, const Source& overrides, const Override& given) {
  const Syntax wider = std::exchange(
      syntax, with_condition(syntax, condition_of(syntax, overrides, given), overrides, given.span));
  analyse_again(syntax, overrides, analyse);
  for (Id id = 0; id < syntax.variables.size(); ++id) {
    Variable& variable = syntax.variables[id];
    variable.pin = wider.variables[id].pin;
    variable.narrowed = wider.variables[id].narrowed;
    if (variable.narrowed) variable.bounds = intersection(variable.bounds, *variable.narrowed);
  }
}

}  // namespace

void apply_overrides(Syntax& syntax, const Source& overrides) {
  for (const Override& given : parse_overrides(overrides)) {
    if (!given.expressions.empty()) {
      add_condition(syntax, overrides, given);
      continue;
    }
    bool found = false;
    for (Variable& variable : syntax.variables) {
      if (variable.name != given.name) continue;
      found = true;
      if (given.pin == Pin::none) narrow(variable, overrides, given);
      variable.pin = given.pin;
      // Until the pin is resolved, this gives the variable the guards that tie it to its range.
      if (given.pin != Pin::none && variable.type.is_text && !variable.narrowed)
        variable.narrowed = variable.bounds;
      if (variable.narrowed) variable.bounds = intersection(variable.bounds, *variable.narrowed);
    }
    if (!found) refuse_unknown_name(syntax, overrides, given);
  }
  analyse_again(syntax, overrides);
  resolve_pins(syntax);
  analyse_again(syntax, overrides);
}

}  // namespace judge::input

#include "input/solve/overrides.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "input/model/evaluate.hpp"
#include "input/model/limits.hpp"
#include "input/parse/expression_parser.hpp"
#include "input/solve/analyse.hpp"
#include "input/solve/trim.hpp"

namespace judge::input {
namespace {

struct Override {
  std::string name;
  Span span;
  Pin pin = Pin::none;
  Range range;  ///< If there is no pin.
};

std::vector<Override> parse_overrides(const Source& source) {
  if (source.text.size() > limits::description_bytes)
    throw Error(source.start, "the overrides are longer than 64 KiB");
  Tokens tokens(source);
  Syntax no_names;
  Scope scope(no_names, tokens);
  ExpressionParser expressions(tokens, scope);
  std::vector<Override> overrides;
  while (!tokens.at(Token::Kind::end)) {
    const Token& name = tokens.expect(Token::Kind::name, "an override such as n=5, n=1..100 or n=max");
    Override& added = overrides.emplace_back(Override{name.text});
    tokens.expect("=");
    if ((tokens.at("min") || tokens.at("max")) && !tokens.at("(", 1)) {
      added.pin = tokens.take().text == "min" ? Pin::min : Pin::max;
    } else if (tokens.at(Token::Kind::number) || tokens.at(Token::Kind::symbol) ||
               tokens.at(Token::Kind::keyword)) {
      added.range = expressions.range();
    } else {
      tokens.unexpected("a number, a range, 'min' or 'max'", "for text, an override sets the length");
    }
    added.span = tokens.since(name.span.begin);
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

void analyse_again(Syntax& syntax, const Source& overrides) {
  try {
    analyse_constraints(syntax);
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

}  // namespace

void apply_overrides(Syntax& syntax, const Source& overrides) {
  for (const Override& given : parse_overrides(overrides)) {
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

#include "input/parse/trait_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "input/model/limits.hpp"
#include "input/traits/trait.hpp"

namespace judge::input {
namespace {

const TraitKind* take_trait_words(Tokens& tokens) {
  for (const TraitKind* kind : all_trait_kinds()) {
    const std::vector<std::string_view> words = split_words(kind->words);
    std::size_t matched = 0;
    while (matched < words.size() && tokens.at_word(words[matched], matched)) ++matched;
    if (matched < words.size()) continue;
    tokens.position += matched;
    return kind;
  }
  if (tokens.accept("unique"))
    tokens.unexpected("'max' or 'min'", "for values that all differ, write 'distinct'");
  return nullptr;
}

void refuse_misspelt_trait(const Tokens& tokens) {
  if (!tokens.at(Token::Kind::name)) return;
  std::vector<std::string> words;
  std::vector<std::string> all;
  for (const TraitKind* kind : all_trait_kinds()) {
    words.emplace_back(split_words(kind->words)[0]);
    all.emplace_back(kind->words);
  }
  std::sort(all.begin(), all.end());
  const auto nearest = tokens.peek().text.size() > 2 ? nearest_word(tokens.peek().text, words) : std::nullopt;
  std::size_t names = 1;
  while (tokens.at(Token::Kind::name, names)) ++names;
  std::string hint = fmt::format(
      "the traits are {}; state anything else with 'require', or write a generator or validator program",
      join(all, ", "));
  if (nearest) hint = fmt::format("did you mean '{}'?", *nearest);
  if (tokens.at(":", names) || tokens.at("[", names))
    hint = "',' separates items on a line, and ';' or a new line ends the line";
  const auto longer = std::find_if(all.begin(), all.end(), [&](const std::string& each) {
    return each.starts_with(tokens.peek().text + " ");
  });
  if (longer != all.end() && !tokens.at(":", names)) hint = fmt::format("did you mean '{}'?", *longer);
  tokens.unexpected("a trait or the end of the item", hint);
}

void parse_until(Tokens& tokens, Traits& traits) {
  if (tokens.accept("eol")) {
    traits.until = Until::eol;
  } else if (tokens.accept("eof")) {
    traits.until = Until::eof;
  } else {
    traits.until = Until::sentinel;
    traits.sentinel = tokens.expect(Token::Kind::string, "'eol', 'eof' or a sentinel in double quotes").text;
  }
}

Range parse_argument(const TraitKind& kind, Tokens& tokens, ExpressionParser& expressions, Traits& traits) {
  if (kind.id == Trait::strictly && !tokens.at("sorted") && !tokens.at("descending"))
    tokens.unexpected("'sorted' or 'descending'");
  if (kind.id == Trait::once)
    traits.once = tokens.expect(Token::Kind::string, "characters in double quotes").text;
  if (kind.id == Trait::until) parse_until(tokens, traits);
  if (kind.id == Trait::distinct && tokens.accept("(")) {
    do {
      traits.distinct_keys.push_back(expressions.any());
    } while (tokens.accept(","));
    tokens.expect(")");
  }
  if (kind.argument == TraitKind::Argument::none) return {};
  if (kind.argument == TraitKind::Argument::range) return expressions.range();
  const Expr value = kind.argument == TraitKind::Argument::list      ? expressions.any()
                     : kind.argument == TraitKind::Argument::integer ? expressions.integer()
                                                                     : expressions.number();
  return {value, value, true, value.span};
}

}  // namespace

Traits parse_traits(Tokens& tokens, ExpressionParser& expressions, const std::function<Expr()>& total_of) {
  Traits traits;
  std::vector<WrittenTrait> found;
  while (true) {
    const std::size_t begin = tokens.offset();
    const TraitKind* kind = take_trait_words(tokens);
    if (!kind) break;
    if (std::any_of(found.begin(), found.end(), [&](const WrittenTrait& each) { return each.kind == kind; }))
      tokens.fail(tokens.since(begin), fmt::format("'{}' is given twice", kind->words));
    Range argument = parse_argument(*kind, tokens, expressions, traits);
    if (kind->id == Trait::total && tokens.accept("of")) traits.total_of = total_of();
    found.push_back({kind, kind->id, tokens.since(begin), std::move(argument)});
    traits.present.set(static_cast<std::size_t>(kind->id));
  }
  for (const TraitKind* kind : all_trait_kinds()) {
    std::copy_if(found.begin(), found.end(), std::back_inserter(traits.written),
                 [&](const WrittenTrait& each) { return each.kind == kind; });
  }
  refuse_misspelt_trait(tokens);
  return traits;
}

Interval look_ahead_for_decimals(Tokens& tokens, ExpressionParser& expressions) {
  std::size_t ahead = 0;
  for (int parentheses = 0; !tokens.at("decimals", ahead); ++ahead) {
    parentheses += static_cast<int>(tokens.at("(", ahead)) - static_cast<int>(tokens.at(")", ahead));
    const bool field_ends = tokens.at(Token::Kind::separator, ahead) || tokens.at(Token::Kind::end, ahead) ||
                            tokens.at("|", ahead) || tokens.at("}", ahead) ||
                            (parentheses == 0 && tokens.at(",", ahead));
    if (field_ends) return {};
  }
  const std::size_t resume = std::exchange(tokens.position, tokens.position + ahead + 1);
  const Range range = expressions.integer_range();
  tokens.position = resume;
  Interval decimals{range.low.number, range.high.number};
  if (range.low.op != Op::number || range.high.op != Op::number || decimals.empty() || decimals.low < 0 ||
      decimals.high > limits::digits / 2) {
    tokens.fail(range.span, fmt::format("{} decimals, expected a constant or a range within 0..{}",
                                        tokens.written(range.span), limits::digits / 2));
  }
  return decimals;
}

}  // namespace judge::input

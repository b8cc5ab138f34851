#include "input/parse/trait_parser.hpp"

#include <fmt/format.h>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "input/model/limits.hpp"

namespace judge::input {
namespace {

constexpr std::pair<std::string_view, Trait> trait_words[] = {{"distinct", Trait::distinct},
                                                              {"sorted", Trait::sorted},
                                                              {"descending", Trait::descending},
                                                              {"strictly", Trait::strictly},
                                                              {"unique", Trait::unique_max},
                                                              {"permutation", Trait::permutation},
                                                              {"sum", Trait::sum},
                                                              {"total", Trait::total},
                                                              {"runs", Trait::runs},
                                                              {"once", Trait::once},
                                                              {"decimals", Trait::decimals},
                                                              {"symmetric", Trait::symmetric},
                                                              {"diagonal", Trait::diagonal},
                                                              {"tree", Trait::tree},
                                                              {"simple", Trait::simple},
                                                              {"connected", Trait::connected},
                                                              {"directed", Trait::directed},
                                                              {"dag", Trait::dag},
                                                              {"until", Trait::until}};

std::optional<Trait> take_trait_word(Tokens& tokens) {
  for (const auto& [word, trait] : trait_words) {
    if (!tokens.accept(word)) continue;
    if (trait != Trait::unique_max || tokens.accept("max")) return trait;
    if (tokens.accept("min")) return Trait::unique_min;
    tokens.unexpected("'max' or 'min'", "for values that all differ, write 'distinct'");
  }
  return std::nullopt;
}

void refuse_misspelt_trait(const Tokens& tokens) {
  if (!tokens.at(Token::Kind::name)) return;
  std::vector<std::string> words;
  for (const auto& each : trait_words) words.emplace_back(each.first);
  const auto nearest = tokens.peek().text.size() > 2 ? nearest_word(tokens.peek().text, words) : std::nullopt;
  tokens.unexpected("a trait or the end of the item",
                    nearest ? fmt::format("did you mean '{}'?", *nearest)
                            : "',' separates items on a line, and ';' or a new line ends the line");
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

void parse_argument(Trait trait, Tokens& tokens, ExpressionParser& expressions, Traits& traits) {
  if (trait == Trait::strictly && !tokens.at("sorted") && !tokens.at("descending")) {
    tokens.unexpected("'sorted' or 'descending'");
  }
  if (trait == Trait::sum) traits.sum = expressions.range();
  if (trait == Trait::total) traits.total = expressions.number();
  if (trait == Trait::runs) traits.runs = expressions.integer();
  if (trait == Trait::once)
    traits.once = tokens.expect(Token::Kind::string, "characters in double quotes").text;
  if (trait == Trait::decimals) expressions.integer_range();  // Its value was needed, and read, earlier.
  if (trait == Trait::diagonal) traits.diagonal = expressions.number();
  if (trait == Trait::until) parse_until(tokens, traits);
}

}  // namespace

Traits parse_traits(Tokens& tokens, ExpressionParser& expressions, const std::function<Expr()>& total_of) {
  Traits traits;
  while (true) {
    const std::size_t begin = tokens.offset();
    const std::optional<Trait> trait = take_trait_word(tokens);
    if (!trait) break;
    if (traits.has(*trait)) {
      tokens.fail(tokens.since(begin),
                  fmt::format("'{}' is given twice", tokens.written(tokens.since(begin))));
    }
    parse_argument(*trait, tokens, expressions, traits);
    if (*trait == Trait::total && tokens.accept("of")) traits.total_of = total_of();
    traits.written[static_cast<std::size_t>(*trait)] = tokens.since(begin);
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

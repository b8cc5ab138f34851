#include "input/parse/tokens.hpp"

#include <fmt/format.h>

namespace judge::input {

bool Tokens::at(std::string_view word, std::size_t ahead) const {
  return (at(Token::Kind::keyword, ahead) || at(Token::Kind::symbol, ahead)) && peek(ahead).text == word;
}

std::optional<std::size_t> Tokens::distance_to_for() const {
  int parentheses = 0;
  for (std::size_t ahead = 0; !at(Token::Kind::separator, ahead) && !at(Token::Kind::end, ahead); ++ahead) {
    parentheses += static_cast<int>(at("(", ahead)) - static_cast<int>(at(")", ahead));
    if (parentheses < 0 || (parentheses == 0 && (at(",", ahead) || at("|", ahead) || at("}", ahead)))) break;
    if (parentheses == 0 && at("for", ahead)) return ahead;
  }
  return std::nullopt;
}

const Token& Tokens::take() {
  const Token& token = peek();
  if (token.kind != Token::Kind::end) ++position;
  return token;
}

bool Tokens::accept(std::string_view word) {
  if (!at(word)) return false;
  take();
  return true;
}

void Tokens::expect(std::string_view word) {
  if (!accept(word)) unexpected(fmt::format("'{}'", word));
}

const Token& Tokens::expect(Token::Kind kind, std::string_view expected) {
  if (!at(kind)) unexpected(expected);
  return take();
}

const Token& Tokens::expect_name() {
  if (at(Token::Kind::keyword)) {
    unexpected("a name", fmt::format("'{}' is a word of the notation, so it cannot be a name", peek().text));
  }
  return expect(Token::Kind::name, "a name");
}

std::string Tokens::written(Span span) const { return source_.quote(span); }

void Tokens::fail(Span span, const std::string& message, std::string hint) const {
  throw source_.error(span, message, std::move(hint));
}

void Tokens::unexpected(std::string_view expected, std::string hint) const {
  std::string found = fmt::format("found '{}'", written(peek().span));
  if (at(Token::Kind::end)) found = "end of text";
  if (peek().text == "\n") found = "end of line";
  fail(peek().span, fmt::format("{}, expected {}", found, expected), std::move(hint));
}

}  // namespace judge::input

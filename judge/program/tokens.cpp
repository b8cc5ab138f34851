#include "program/tokens.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <string>

#include "base/text.hpp"

namespace judge::program {
namespace {

bool is_word_part(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return std::isalnum(byte) != 0 || letter == '_' || letter == '$' || byte >= 0x80;
}

class Tokenizer {
 public:
  Tokenizer(std::string_view source, Family family) : source_(source), family_(family) {}

  std::vector<Token> all() {
    std::vector<Token> tokens;
    while (skip_blanks_and_comments()) {
      const std::size_t start = at_;
      const Token::Kind kind = read_token();
      at_ = std::min(at_, source_.size());
      tokens.push_back({kind, source_.substr(start, at_ - start), start});
    }
    return tokens;
  }

 private:
  char peek(std::size_t ahead = 0) const {
    return at_ + ahead < source_.size() ? source_[at_ + ahead] : '\0';
  }
  bool done() const { return at_ >= source_.size(); }
  bool sees(std::string_view text) const { return !done() && source_.substr(at_).starts_with(text); }

  bool follows(char letter) const { return (at_ == 0 ? '\n' : source_[at_ - 1]) == letter; }
  bool has_hash_comments() const { return family_ == Family::python || family_ == Family::perl; }

  void skip_past(std::string_view closer) {
    const std::size_t found = source_.find(closer, at_);
    at_ = found == std::string_view::npos ? source_.size() : found + closer.size();
  }

  void skip_line_comment() {
    while (!done() && peek() != '\n') at_ += family_ == Family::c && sees("\\\n") ? 2 : 1;
  }

  void skip_block_comment() {
    const bool nests = family_ == Family::rust || family_ == Family::kotlin;
    at_ += 2;
    while (!done() && !sees("*/")) {
      if (nests && sees("/*")) {
        skip_block_comment();
      } else {
        ++at_;
      }
    }
    at_ += 2;
  }

  bool skip_blanks_and_comments() {
    while (!done()) {
      if (std::isspace(static_cast<unsigned char>(peek())) != 0) {
        ++at_;
      } else if (sees(has_hash_comments() ? "#" : "//") && !(family_ == Family::perl && follows('$'))) {
        skip_line_comment();
      } else if (!has_hash_comments() && sees("/*")) {
        skip_block_comment();
      } else if (family_ == Family::perl && follows('\n') && (sees("__END__") || sees("__DATA__"))) {
        at_ = source_.size();
      } else if (family_ == Family::perl && follows('\n') && peek() == '=' && is_word_part(peek(1))) {
        skip_past("\n=cut");
      } else {
        return true;
      }
    }
    return false;
  }

  Token::Kind read_token() {
    if (family_ == Family::c && peek() == '#') return read_directive();
    if (is_digit(peek()) || (peek() == '.' && is_digit(peek(1)) && family_ != Family::rust))
      return read_number();
    if (is_word_part(peek())) return read_word();
    if (peek() == '"' || (peek() == '\'' && !sees_lifetime())) return read_quoted();
    if (family_ == Family::javascript && (peek() == '`' || sees_pattern())) return read_quoted();
    return read_symbol();
  }

  /// Where no operand comes before it, a slash opens a regular expression.
  bool sees_pattern() const {
    if (peek() != '/') return false;
    const std::string_view before = trim(source_.substr(0, at_));
    return before.empty() || std::string_view("(,=!&|").find(before.back()) != std::string_view::npos;
  }

  bool sees_lifetime() const {
    return family_ == Family::rust && peek(1) != '\\' &&
           peek(1 + utf8_length(source_.substr(at_ + 1))) != '\'';
  }

  Token::Kind read_directive() {
    while (!done() && peek() != '\n' && !sees("//")) {
      if (sees("/*")) {
        skip_block_comment();
      } else if (peek() == '"') {
        read_quoted();
      } else {
        at_ += peek() == '\\' ? 2 : 1;
      }
    }
    return Token::Kind::directive;
  }

  Token::Kind read_number() {
    const bool hexadecimal = sees("0x") || sees("0X");
    for (++at_; !done(); ++at_) {
      const bool after_exponent = !hexadecimal && (source_[at_ - 1] == 'e' || source_[at_ - 1] == 'E') &&
                                  (is_digit(source_[at_ - 2]) || source_[at_ - 2] == '.');
      const bool is_sign = after_exponent && (peek() == '+' || peek() == '-');
      const bool is_point = peek() == '.' && (family_ != Family::rust || is_digit(peek(1)));
      const bool is_separator = family_ == Family::c && peek() == '\'' && is_word_part(peek(1));
      if (!is_word_part(peek()) && !is_sign && !is_point && !is_separator) break;
    }
    return Token::Kind::number;
  }

  Token::Kind read_word() {
    const std::size_t start = at_;
    while (is_word_part(peek())) ++at_;
    const std::string_view word = source_.substr(start, at_ - start);
    if (family_ == Family::c && word.size() <= 3 && word.ends_with('R') && peek() == '"') {
      const std::size_t opening = ++at_;
      skip_past("(");
      skip_past(')' + std::string(source_.substr(opening, at_ - opening - 1)) + '"');
      return Token::Kind::literal;
    }
    if (family_ == Family::rust && (word == "r" || word == "br")) {
      std::size_t hashes = 0;
      while (peek(hashes) == '#') ++hashes;
      if (peek(hashes) != '"') return Token::Kind::word;
      at_ += hashes + 1;
      skip_past('"' + std::string(hashes, '#'));
      return Token::Kind::literal;
    }
    return Token::Kind::word;
  }

  Token::Kind read_quoted() {
    const bool may_be_triple = family_ != Family::c && family_ != Family::rust;
    const std::string quote(may_be_triple && sees(std::string(3, peek())) ? 3 : 1, peek());
    const bool spans_lines = quote.size() == 3 || quote == "`" || family_ == Family::rust;
    at_ += quote.size();
    while (!done() && !sees(quote) && (spans_lines || peek() != '\n')) at_ += peek() == '\\' ? 2 : 1;
    if (sees(quote)) at_ += quote.size();
    return Token::Kind::literal;
  }

  Token::Kind read_symbol() {
    constexpr std::array<std::string_view, 31> symbols = {
        ">>>=", "<<=", ">>=", "<=>", "...", "..=", "//=", ">>>", "->", "=>", "::",
        "++",   "--",  "<<",  ">>",  "<=",  ">=",  "==",  "!=",  "&&", "||", "+=",
        "-=",   "*=",  "/=",  "%=",  "&=",  "|=",  "^=",  "..",  "//"};
    const auto* found = std::ranges::find_if(symbols, [&](std::string_view symbol) { return sees(symbol); });
    at_ += found != symbols.end() ? found->size() : family_ == Family::python && sees("**") ? 2 : 1;
    return Token::Kind::symbol;
  }

  std::string_view source_;
  Family family_;
  std::size_t at_ = 0;
};

}  // namespace

std::vector<Token> tokenize(std::string_view source, Family family) {
  return Tokenizer(source, family).all();
}

std::vector<Token> directive_words(const Token& token) {
  return token.kind == Token::Kind::directive ? tokenize(token.text.substr(1), Family::c)
                                              : std::vector<Token>();
}

}  // namespace judge::program

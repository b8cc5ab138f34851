#include "input/parse/lexer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "base/text.hpp"

namespace judge::input {
namespace {

constexpr std::string_view keywords[] = {
    "connected", "dag",   "decimals", "descending", "diagonal", "directed", "distinct",    "eof",
    "eol",       "for",   "in",       "max",        "min",      "of",       "once",        "or",
    "require",   "runs",  "simple",   "sorted",     "strictly", "sum",      "permutation", "symmetric",
    "times",     "total", "tree",     "unique",     "until"};
constexpr std::string_view long_symbols[] = {"..", "<=", ">=", "==", "!=", "&&",
                                             "||", "<<", ">>", "+=", "-="};
constexpr std::string_view short_symbols = ":,|{}[]()+-*/%^<>!=";

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }
bool is_word_part(char c) { return is_digit(c) || is_letter(c); }

class Lexer {
 public:
  explicit Lexer(const Source& source) : source_(source), text_(source.text) {}

  std::vector<Token> run() {
    while (at_ < text_.size()) {
      start_ = at_;
      step();
    }
    drop_separator();
    const std::size_t end = tokens_.empty() ? 0 : tokens_.back().span.end;
    tokens_.push_back({Token::Kind::end, {end, end}});
    return std::move(tokens_);
  }

 private:
  char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\n'; }
  std::string written() const { return std::string(text_.substr(start_, at_ - start_)); }
  void add(Token::Kind kind, std::string text) { tokens_.push_back({kind, {start_, at_}, std::move(text)}); }
  bool follows(Token::Kind kind) const { return !tokens_.empty() && tokens_.back().kind == kind; }
  bool follows(std::initializer_list<std::string_view> words) const {
    return (follows(Token::Kind::symbol) || follows(Token::Kind::keyword)) &&
           std::find(words.begin(), words.end(), tokens_.back().text) != words.end();
  }
  void skip(bool (*belongs)(char)) {
    while (belongs(peek())) ++at_;
  }
  void drop_separator() {
    if (follows(Token::Kind::separator)) tokens_.pop_back();
  }
  [[noreturn]] void fail(std::size_t at, const std::string& message, std::string hint = {}) const {
    throw source_.error({at, at}, message, std::move(hint));
  }

  void step() {
    const char c = peek();
    if (c == ' ' || c == '\t' || c == '\r') {
      ++at_;
    } else if (c == '#') {
      skip([](char each) { return each != '\n'; });
    } else if (c == '\n' || c == ';') {
      separator();
    } else if (is_digit(c)) {
      number();
    } else if (is_letter(c)) {
      word();
    } else if (c == '"') {
      string();
    } else if (c == '[' && (follows({":", "or", "}"}) || follows(Token::Kind::character_class) ||
                            follows(Token::Kind::string))) {
      character_class();
    } else {
      symbol();
    }
  }

  void separator() {
    ++at_;
    if (tokens_.empty() || follows(Token::Kind::separator) || follows({"{", ",", "|", "or", "&&", "||"}))
      return;
    add(Token::Kind::separator, written());
  }

  void word() {
    skip(is_word_part);
    const bool reserved =
        std::find(std::begin(keywords), std::end(keywords), written()) != std::end(keywords);
    add(reserved ? Token::Kind::keyword : Token::Kind::name, written());
  }

  void number() {
    skip(is_digit);
    if (peek() == '.' && is_digit(peek(1))) {
      ++at_;
      skip(is_digit);
    }
    if (peek() == 'e' && (is_digit(peek(1)) || (peek(1) == '-' && is_digit(peek(2))))) {
      at_ += 2;
      skip(is_digit);
    }
    if (is_letter(peek())) {
      fail(at_, fmt::format("'{}' touches the number {}", peek(), clip(written(), 20)),
           "write a product as 2*n and a power of ten as 1e5");
    }
    add(Token::Kind::number, written());
  }

  /// The next character of a string or class, which is on one line and printable ASCII.
  char quoted_character(char closer) {
    const char c = peek();
    if (c == '\n' || c == '\r')
      fail(start_, fmt::format("this is never closed, expected '{}' on the same line", closer));
    if (c < ' ' || c > '~') fail(at_, "text may hold only printable ASCII characters");
    ++at_;
    return c;
  }

  void string() {
    std::string value;
    for (++at_; peek() != '"';) {
      if (peek() == '\\') {
        if (peek(1) != '"' && peek(1) != '\\') fail(at_, R"(unknown escape, expected \" or \\)");
        ++at_;
      }
      value += quoted_character('"');
    }
    ++at_;
    add(Token::Kind::string, std::move(value));
  }

  char class_member() {
    if (peek() == '\\') ++at_;
    return quoted_character(']');
  }

  void character_class() {
    std::string members;
    for (++at_; peek() != ']';) {
      const std::size_t from = at_;
      const char first = class_member();
      char last = first;
      if (peek() == '-' && peek(1) != ']') {
        ++at_;
        last = class_member();
      }
      if (last < first) {
        fail(from, fmt::format("the span {}-{} runs backwards", first, last),
             "to mean '-' itself, put it first or last");
      }
      for (char member = first; member <= last; ++member) {
        if (members.find(member) == std::string::npos) members += member;
      }
    }
    ++at_;
    if (members.empty()) fail(start_, "empty class, expected characters such as [a-z]");
    add(Token::Kind::character_class, std::move(members));
  }

  void symbol() {
    const bool is_long = std::find(std::begin(long_symbols), std::end(long_symbols), text_.substr(at_, 2)) !=
                         std::end(long_symbols);
    if (!is_long && short_symbols.find(peek()) == std::string_view::npos) {
      const std::size_t length = std::max<std::size_t>(utf8_length(text_.substr(at_)), 1);
      fail(at_, fmt::format("unexpected character '{}'", printable(text_.substr(at_, length))),
           peek() == '\'' ? "text goes in double quotes" : "");
    }
    at_ += is_long ? 2 : 1;
    if (written() == "}" || written() == "|") drop_separator();
    add(Token::Kind::symbol, written());
  }

  const Source& source_;
  std::string_view text_;
  std::size_t start_ = 0;
  std::size_t at_ = 0;
  std::vector<Token> tokens_;
};

}  // namespace

std::vector<Token> tokenize(const Source& source) { return Lexer(source).run(); }

}  // namespace judge::input

#include "program/function/tokens.hpp"

#include <algorithm>
#include <cctype>
#include <string>

namespace judge::program::function {
namespace {

bool is_word_byte(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return std::isalnum(code) != 0 || byte == '_' || code >= 0x80;
}

/// The length of `text` up to the end of the first `closer` at or after `from`.
std::size_t length_through(std::string_view text, std::string_view closer, std::size_t from) {
  const std::size_t found = text.find(closer, from);
  return found == std::string_view::npos ? text.size() : found + closer.size();
}

std::size_t rest_of_line(std::string_view text) { return std::min(text.find('\n'), text.size()); }

/// A quote that is left open ends with its line, so that misreading one does little harm.
std::size_t quoted_length(std::string_view text, bool may_span_lines) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at] == text.front()) return at + 1;
    if (text[at] == '\n' && !may_span_lines) return at;
    if (text[at] == '\\') ++at;
  }
  return text.size();
}

std::size_t comment_length(std::string_view text, Syntax syntax, char byte_before) {
  if (syntax == Syntax::perl && byte_before == '\n') {
    if (text.starts_with("__END__") || text.starts_with("__DATA__")) return text.size();
    if (text.size() > 1 && text[0] == '=' && is_word_byte(text[1])) return length_through(text, "\n=cut", 0);
  }
  if (syntax == Syntax::perl || syntax == Syntax::python) {
    return text.front() == '#' && byte_before != '$' ? rest_of_line(text) : 0;
  }
  if (text.starts_with("/*")) return length_through(text, "*/", 2);
  return text.starts_with("//") ? rest_of_line(text) : 0;
}

std::size_t raw_string_length(std::string_view text, Syntax syntax) {
  if (syntax == Syntax::cpp && text.starts_with("R\"")) {
    const std::string_view tag = text.substr(2, text.find('(') - 2);
    return length_through(text, ")" + std::string(tag) + "\"", 2);
  }
  if (syntax == Syntax::rust && text.starts_with("r#\"")) return length_through(text, "\"#", 3);
  const bool has_triple_quotes = syntax == Syntax::python || syntax == Syntax::java;
  if (has_triple_quotes && (text.starts_with("\"\"\"") || text.starts_with("'''"))) {
    return length_through(text, text.substr(0, 3), 3);
  }
  return 0;
}

std::size_t word_length(std::string_view text, Syntax syntax) {
  const bool has_digit_separators = syntax == Syntax::cpp && text.front() >= '0' && text.front() <= '9';
  std::size_t length = 0;
  while (length < text.size() &&
         (is_word_byte(text[length]) || (has_digit_separators && text[length] == '\''))) {
    ++length;
  }
  return length;
}

std::size_t token_length(std::string_view text, Syntax syntax, const Token& previous) {
  if (const std::size_t length = raw_string_length(text, syntax)) return length;
  if (is_word_byte(text.front())) return word_length(text, syntax);
  if (text.front() == '"') return quoted_length(text, syntax == Syntax::rust);
  if (text.front() == '\'') {
    const std::size_t name = text.size() > 1 ? word_length(text.substr(1), syntax) : 0;
    const bool is_lifetime = syntax == Syntax::rust && name > 0 && !text.substr(1 + name).starts_with('\'');
    return is_lifetime ? 1 : quoted_length(text, false);
  }
  if (syntax != Syntax::javascript) return 1;
  const bool is_pattern = text.front() == '/' && previous.is_any_of({"(", ",", "=", "!", "&", "|", "return"});
  return is_pattern || text.front() == '`' ? quoted_length(text, !is_pattern) : 1;
}

}  // namespace

bool Token::is_word() const {
  return !text.empty() && is_word_byte(text.front()) && is_word_byte(text.back());
}

bool Token::is_any_of(std::initializer_list<std::string_view> texts) const {
  return std::find(texts.begin(), texts.end(), text) != texts.end();
}

Tokens::Tokens(std::string_view source, Syntax syntax) {
  std::size_t line_start = 0;
  bool in_directive = false;
  for (std::size_t at = 0, length = 0; at < source.size(); at += length) {
    const std::string_view rest = source.substr(at);
    const char byte_before = at == 0 ? '\n' : source[at - 1];
    if (rest.front() == '\n') {
      line_start = at + 1;
      in_directive = in_directive && byte_before == '\\';
    }
    const bool is_blank = std::isspace(static_cast<unsigned char>(rest.front())) != 0;
    length = is_blank ? 1 : comment_length(rest, syntax, byte_before);
    if (length > 0) continue;

    length = token_length(rest, syntax, (*this)[size() - 1]);
    in_directive = in_directive || (syntax == Syntax::cpp && rest.front() == '#');
    tokens_.push_back({rest.substr(0, length), at, at - line_start, in_directive});
  }
}

bool Tokens::match_at(std::size_t index, std::initializer_list<std::string_view> sequence) const {
  return std::all_of(sequence.begin(), sequence.end(),
                     [&](std::string_view text) { return (*this)[index++].text == text; });
}

bool Tokens::contain(std::initializer_list<std::string_view> sequence) const {
  for (std::size_t index = 0; index < size(); ++index) {
    if (match_at(index, sequence)) return true;
  }
  return false;
}

bool Tokens::contain_any_of(std::initializer_list<std::string_view> words) const {
  return std::any_of(tokens_.begin(), tokens_.end(),
                     [&](const Token& token) { return token.is_any_of(words); });
}

std::size_t Tokens::closing(std::size_t open) const {
  int depth = 0;
  for (std::size_t index = open; index < size(); ++index) {
    if (tokens_[index].text == "(") ++depth;
    if (tokens_[index].text == ")" && --depth == 0) return index;
  }
  return size();
}

}  // namespace judge::program::function

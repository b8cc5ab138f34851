#include "input/read/scanner.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace judge::input {

Scanner::Scanner(std::string_view text, Layout layout) : text_(text), strict_(layout == Layout::strict) {
  if (!strict_ && text.starts_with(utf8_mark)) at_ = utf8_mark.size();
}

std::size_t Scanner::next_offset() const {
  std::size_t at = at_;
  if (strict_) return mid_line_ && at < text_.size() && text_[at] == ' ' ? at + 1 : at;
  while (at < text_.size() && is_space(text_[at])) ++at;
  return at;
}

std::size_t Scanner::after_blanks() const {
  std::size_t at = at_;
  while (at < text_.size() && text_[at] != '\n' && is_space(text_[at])) ++at;
  return at;
}

bool Scanner::accept(std::string_view literal) {
  if (literal.empty()) return at_end_of_line();
  Scanner ahead = *this;
  if (strict_) {
    const std::size_t begin = offset_of(ahead.word());
    ahead.at_ = begin + literal.size();
    if (!text_.substr(begin).starts_with(literal)) return false;
    if (ahead.at_ < text_.size() && !is_space(text_[ahead.at_])) return false;
  } else {
    for (const std::string_view expected : split_words(literal)) {
      if (ahead.word() != expected) return false;
    }
  }
  *this = ahead;
  return true;
}

std::string_view Scanner::rest_of_line() {
  const std::size_t end = std::min(text_.find('\n', at_), text_.size());
  std::size_t begin = strict_ ? next_offset() : after_blanks();
  std::size_t last = end;
  while (last > begin && is_space(text_[last - 1])) --last;
  // White space at the end stays for `end_line`, which alone decides whether to forgive it.
  if (last == begin || (strict_ && mid_line_ && begin == at_)) begin = last = at_;
  at_ = last;
  return text_.substr(begin, last - begin);
}

void Scanner::skip_blank_lines() {
  if (!strict_ && !mid_line_) at_ = next_offset();
}

bool Scanner::at_end_of_line() const {
  const std::size_t at = after_blanks();
  return at == text_.size() || text_[at] == '\n';
}

bool Scanner::at_end() const { return (strict_ ? at_ : next_offset()) == text_.size(); }

bool Scanner::end_line() {
  if (!strict_) at_ = after_blanks();
  const bool ends = at_ < text_.size() && text_[at_] == '\n';
  if (!ends && strict_) {
    if (!at_end_of_line()) at_ = next_offset();
    return false;
  }
  if (ends) ++at_;
  mid_line_ = false;
  return true;
}

std::string Scanner::found() const {
  if (at_ == text_.size()) return "end of input";
  switch (text_[at_]) {
    case '\n':
      return "end of line";
    case ' ':
      return "found a space";
    case '\t':
      return "found a tab";
    case '\r':
      return "found a carriage return";
    default:
      const std::string_view rest = text_.substr(at_, 64);
      return "found " + shown_word(rest.substr(0, rest.find_first_of(" \t\r\n")));
  }
}

Violation Scanner::explain(const Rejection& rejection) const {
  const std::string_view before = text_.substr(0, rejection.offset);
  const std::size_t begin = before.rfind('\n') + 1;  // npos + 1 is 0.
  const auto column = static_cast<int>(before.size() - begin) + 1;
  return {.line = static_cast<int>(std::count(before.begin(), before.end(), '\n')) + 1,
          .column = column,
          .message = rejection.message,
          .excerpt = excerpt_with_caret(text_.substr(begin, text_.find('\n', begin) - begin), column)};
}

std::string shown_word(std::string_view word) {
  return word.starts_with(utf8_mark) ? "a byte order mark" : printable(clip(word, 30));
}

}  // namespace judge::input

#pragma once

#include <cstddef>
#include <exception>
#include <string>
#include <string_view>
#include <utility>

#include "input/violation.hpp"

namespace judge::input {

/// What is wrong with an input, and at which byte. Thrown inside the reader only.
struct Rejection : std::exception {
  Rejection(std::size_t at, std::string why) : offset(at), message(std::move(why)) {}
  std::size_t offset;
  std::string message;
};

/// Cuts an input into words and lines. All that differs between strict and lenient layout is here.
class Scanner {
 public:
  Scanner(std::string_view text, Layout layout);

  bool is_strict() const { return strict_; }
  std::size_t offset() const { return at_; }
  std::size_t offset_of(std::string_view part) const { return part.data() - text_.data(); }
  std::size_t size() const { return text_.size(); }
  /// Where the next value starts, or would.
  std::size_t next_offset() const;

  /// Empty if there is none where one should be; `found` then tells what there is.
  std::string_view word() {
    if (!strict_) {
      at_ = next_offset();
    } else if (mid_line_) {
      if (at_ == text_.size() || text_[at_] != ' ') return text_.substr(at_, 0);
      ++at_;
    }
    const std::size_t begin = at_;
    while (at_ < text_.size() && !is_space(text_[at_])) ++at_;
    mid_line_ = true;
    return {text_.data() + begin, at_ - begin};
  }
  std::string_view peek_word() const { return Scanner(*this).word(); }
  /// Takes the words of `literal` if they come next. Without words, it stands for a blank line.
  bool accept(std::string_view literal);
  std::string_view rest_of_line();

  /// Before a line that is read as a whole and cannot be empty.
  void skip_blank_lines();
  bool at_end_of_line() const;
  bool at_end() const;
  /// False if the line should end here and does not.
  bool end_line();

  /// What comes next, for a message: "end of line", "found a tab", "found 12".
  std::string found() const;
  Violation explain(const Rejection& rejection) const;

 private:
  static bool is_space(char c) { return c <= ' ' && (c == ' ' || (c >= '\t' && c <= '\r')); }
  std::size_t after_blanks() const;

  std::string_view text_;
  bool strict_;
  std::size_t at_ = 0;
  bool mid_line_ = false;
};

/// A word of the input, fit for a message.
std::string shown_word(std::string_view word);

}  // namespace judge::input

#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "input/model/values.hpp"

namespace judge::input {

/// A whole input in strict form. Nothing is evaluated or checked: counts and lengths are those in `values`.
std::string print(const Syntax& syntax, const Values& values, std::size_t likely_bytes = 0);

/// Prints parts of an input while it grows.
class Printer {
 public:
  Printer(const Syntax& syntax, const Values& values);

  /// The lines whose values were appended after the mark. Valid until the next call.
  std::string_view print_since(const Values::Mark& mark, const std::vector<Line>& lines);
  void reserve(std::size_t bytes) { text_.reserve(bytes); }
  std::string take_text() { return std::move(text_); }

 private:
  void print_lines(const std::vector<Line>& lines);
  void print_block(const Block& block);
  void print_row(const Row& row);
  void print_matrix(const Field& field);
  void print_values(const Field& field, Id variable, std::size_t count);
  std::size_t next_list_size(Id variable, std::size_t level);
  void print_word(std::string_view word);
  void end_line();

  const Syntax& syntax_;
  const Values& values_;
  std::string text_;
  Values::Mark next_;               ///< What is printed next, laid out as a mark is.
  std::vector<std::size_t> slots_;  ///< Where each column starts in a mark, and then where the counts do.
};

}  // namespace judge::input

#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <vector>

#include "commands/mutate/mutation/mutation.hpp"
#include "program/tokens.hpp"

namespace judge::commands::mutate::mutation {

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices);

/// The tokens of a source, with as much of their structure as can be told without parsing. The body of a
/// #define counts as code. An index that is out of range, on either side, gives an empty token.
class Code {
 public:
  static constexpr std::size_t none = static_cast<std::size_t>(-9);

  Code(std::string_view source, program::Family family);

  program::Family family() const { return family_; }
  std::size_t size() const { return tokens_.size(); }
  const program::Token& operator[](std::size_t at) const { return at < size() ? tokens_[at] : nothing_; }
  /// From the start of one token to the end of another.
  std::string_view text(std::size_t first, std::size_t last) const;

  std::size_t partner(std::size_t bracket) const { return bracket < size() ? partners_[bracket] : none; }
  /// The next token, or the one after the pair of brackets that opens here.
  std::size_t skip(std::size_t at) const {
    return (partner(at) != none ? std::max(partner(at), at) : at) + 1;
  }
  /// The bracket that opens the innermost pair around the token.
  std::size_t parent(std::size_t at) const { return at < size() ? parents_[at] : none; }
  bool starts_line(std::size_t at) const;
  bool in_for_header(std::size_t at) const;
  bool in_macro(std::size_t at) const { return in_macro_[at]; }
  /// Whether an operator after this token would be a binary one.
  bool ends_operand(std::size_t at) const;
  bool is_type_bracket(std::size_t at) const { return at < size() && type_brackets_[at]; }
  /// Whether its line has no bearing on answers, as with imports, assertions and the tuning of streams.
  bool is_incidental(std::size_t at) const { return incidental_[at]; }

 private:
  void add_macro_body(const program::Token& directive);
  void pair_brackets();
  void mark_type_brackets(std::size_t opening);
  void mark_incidental();

  std::string_view source_;
  program::Family family_;
  program::Token nothing_;
  std::vector<program::Token> tokens_;
  std::vector<std::size_t> partners_;
  std::vector<std::size_t> parents_;
  std::vector<bool> in_macro_;
  std::vector<bool> type_brackets_;
  std::vector<bool> incidental_;
};

/// The kinds of mutation. Each adds those that it finds.
void mutate_operators(const Code& code, std::vector<Mutation>& found);
void mutate_values(const Code& code, std::vector<Mutation>& found);
void narrow_types(const Code& code, std::vector<Mutation>& found);
void drop_statements(const Code& code, std::vector<Mutation>& found);

/// Puts `text` in place of the tokens from `first` to `last`.
Mutation replacing(const Code& code, std::size_t first, std::size_t last, const std::string& text);

}  // namespace judge::commands::mutate::mutation

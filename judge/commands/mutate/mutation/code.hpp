#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "commands/mutate/mutation/mutation.hpp"
#include "program/token_list.hpp"

namespace judge::commands::mutate::mutation {

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices);

/// A source's tokens, and what tells where a mutation makes sense. The body of a #define counts as code.
class Code : public program::TokenList {
 public:
  Code(std::string_view source, program::Family language_family);

  bool in_for_header(std::size_t at) const;
  /// Whether an operator after this token would be a binary one.
  bool ends_operand(std::size_t at) const;
  bool is_type_bracket(std::size_t at) const { return at < size() && type_brackets_[at]; }
  /// Whether its line has no bearing on answers, as with imports, assertions and the tuning of streams.
  bool is_incidental(std::size_t at) const { return incidental_[at]; }

 private:
  void mark_type_brackets(std::size_t opening);
  void mark_incidental();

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

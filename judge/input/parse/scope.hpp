#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "input/model/syntax.hpp"
#include "input/parse/tokens.hpp"

namespace judge::input {

/// The names that mean something at the place being parsed.
class Scope {
 public:
  Scope(Syntax& syntax, const Tokens& tokens) : syntax_(syntax), tokens_(tokens) {}

  /// Stands for everything that is declared from now on.
  std::size_t mark() const { return entries_.size(); }

  /// The name is hidden until `set_visible`. It shares the variable of an earlier alternative, declared from
  /// `choice` on, that has the same name and type.
  Id declare_variable(const Token& name, Type type, int depth, std::optional<std::size_t> choice);
  Id declare_index(const Token& name, Range range);

  void set_visible(std::size_t mark, bool visible);
  void drop_indices(std::size_t mark);
  /// Turns the block's names into lists.
  void close_block(std::size_t mark, const Block& block);

  Expr refer_to(const Token& name) const;

 private:
  struct Entry {
    std::string name;
    Expr reference;
    bool visible = true;
    bool closed = false;     ///< Its block has ended, so the name may be declared afresh.
    bool ambiguous = false;  ///< Alternatives gave it different types.
  };

  const Entry* find(const std::string& name) const;
  void check_new(const Token& name) const;

  Syntax& syntax_;
  const Tokens& tokens_;
  std::vector<Entry> entries_;
};

}  // namespace judge::input

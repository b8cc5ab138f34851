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
  /// These two names end with their block.
  void declare_alias(const Token& name, Expr meaning);
  Id declare_state(const Token& name, Type type, bool changes);
  /// The state gets a value at that place in the description.
  void note_change(Id state, Type type, std::size_t place);
  bool knows(const std::string& name) const { return find(name) != nullptr; }

  void set_visible(std::size_t mark, bool visible);
  void drop_indices(std::size_t mark);
  void open_block(std::size_t place) { blocks_.push_back(place); }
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
    bool from_let = false;
    bool changes = false;  ///< A state that gets another value somewhere.
  };

  const Entry* find(const std::string& name) const;
  void check_new(const Token& name) const;

  Syntax& syntax_;
  const Tokens& tokens_;
  std::vector<Entry> entries_;
  std::vector<std::size_t> blocks_;  ///< Where the open ones begin.
};

}  // namespace judge::input

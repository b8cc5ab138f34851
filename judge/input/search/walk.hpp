#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "input/model/domain.hpp"
#include "input/search/node.hpp"

namespace judge::input::search {

/// Goes through a description in input order, works out what is allowed at each rule, and lets a subclass
/// decide. It leaves the input both in the tree and in `values`. Traits are the subclass's business.
class Walk {
 public:
  explicit Walk(const Syntax& syntax) : syntax_(syntax), values_(syntax) {}
  virtual ~Walk() = default;

  /// False at a dead end. The hooks see whatever `root` held before.
  bool run(const Rule& rule, Node& root);
  const Values& values() const { return values_; }

 protected:
  using Allowed = std::span<const Interval>;  ///< At least one, ascending and not empty.

  /// Sets the value of a number, character, choice or text.
  virtual bool pick(Node& node, Allowed allowed) = 0;
  virtual std::optional<std::size_t> length(Node& list, const Interval& allowed) = 0;
  virtual void enter(Node& /*node*/) {}
  virtual bool leave(Node& /*node*/) { return true; }
  /// Whether another alternative may stand in for a chosen one that is not open.
  virtual bool may_switch() const { return false; }

  const Syntax& syntax() const { return syntax_; }
  const std::string& spelling() const { return spelling_; }  ///< Of the current text, so far.
  static Integer nearest(Allowed allowed, const Integer& wanted);

 private:
  bool fill(const Rule& rule, Node& node);
  bool fill_by_kind(Node& node);
  bool fill_parts(const Rule& group, Node& node);
  bool fill_list(Node& node);
  bool fill_choice(Node& node);
  bool fill_number(Node& node);
  bool fill_text(Node& node);
  bool pick_below(Node& node, std::size_t count);
  std::optional<Integer> dictated_by_matrix(const Rule& number) const;

  const Syntax& syntax_;
  Values values_;
  std::string spelling_;
  Domain domain_;
};

}  // namespace judge::input::search

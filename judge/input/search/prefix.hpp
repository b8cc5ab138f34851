#pragma once

#include <string>
#include <vector>

#include "input/search/node.hpp"
#include "input/traits/graph.hpp"
#include "input/traits/list_check.hpp"
#include "input/traits/once.hpp"

namespace judge::input::search {

/// Follows a small input as it grows, and tells as early as it can that a trait is broken for good.
/// What it lets through still goes to the validator.
class Prefix {
 public:
  explicit Prefix(const Syntax& syntax);

  void restart() { open_once_.clear(); }
  void enter(const Node& node, const Values& values);
  /// Takes in a finished node. `spelling` is that of the current text.
  bool add(const Node& node, const Values& values, const std::string& spelling);

 private:
  bool add_element(const Field& field, Element element);
  bool add_edge(const Field& endpoints, const Values& values);

  const Syntax& syntax_;
  std::vector<ListCheck> lists_;  ///< By field, like the next.
  std::vector<ListCheck> characters_;
  SmallGraph edges_;  ///< Of the current block.
  std::vector<OnceCheck> open_once_;
};

}  // namespace judge::input::search

#pragma once

#include <string>
#include <utility>
#include <vector>

#include "input/model/values.hpp"
#include "input/search/node.hpp"

namespace judge::input::search {

/// Follows a small input as it grows, and tells as early as it can that a trait is broken for good.
/// What it lets through still goes to the validator.
class Prefix {
 public:
  explicit Prefix(const Syntax& syntax);

  void restart() { open_once_.clear(); }
  void enter(const Node& node);
  /// Takes in a finished node. `spelling` is that of the current text.
  bool add(const Node& node, const Values& values, const std::string& spelling);

 private:
  using Member = std::pair<Integer, std::string>;  ///< A number or a text.
  using Edge = std::pair<Integer, Integer>;
  struct Once {
    const std::string* wanted;
    std::string seen;
  };

  bool add_member(const Field& field, Member member, const Values& values);
  bool add_edge(const Field& endpoints, const Values& values);
  bool add_characters(const Node& node, const Values& values, const std::string& spelling);
  bool is_finished_list(const Field& field, const Values& values) const;

  const Syntax& syntax_;
  std::vector<std::vector<Member>> members_;  ///< By field: its current list.
  std::vector<Edge> edges_;                   ///< Of the current block.
  std::vector<Once> open_once_;
};

}  // namespace judge::input::search

#pragma once

#include <compare>
#include <string>
#include <vector>

#include "input/search/rule.hpp"

namespace judge::input::search {

/// An input, or part of one, as a tree that is easy to edit.
struct Node {
  const Rule* rule = nullptr;
  Integer value;            ///< A number, or which character of its class, alternative or option.
  Integer simplest;         ///< Of the values that it could have had.
  std::vector<Node> parts;  ///< A list's elements, or what is in the group or the chosen alternative.

  bool is(Rule::Kind kind) const { return rule->kind == kind; }
  bool settled() const { return value == simplest; }
  char character() const { return rule->piece->characters[value.small()]; }
  bool occurs_once() const {
    return value >= 0 && value < rule->piece->characters.size() &&
           rule->once.find(character()) != std::string::npos;
  }
};

using Nodes = std::vector<Node*>;

/// Calls `visit` on the node and all below it, in input order.
template <typename Tree, typename Visit>
void for_each_node(Tree& node, const Visit& visit) {
  visit(node);
  for (Tree& part : node.parts) for_each_node(part, visit);
}

template <typename Wanted>
Nodes nodes_where(Node& root, const Wanted& wanted) {
  Nodes found;
  for_each_node(root, [&](Node& node) {
    if (wanted(node)) found.push_back(&node);
  });
  return found;
}

Nodes all_nodes(Node& root);
Nodes numbers_of(Node& root, Id field);

/// Numbers and characters, plus the sizes of shape numbers and of lists that choose their own length.
Integer weight_of(const Node& root);

/// Nearer to zero, and positive before negative.
bool simpler(const Integer& a, const Integer& b);
/// Compares values from left to right by simplicity, and shorter lists first.
std::strong_ordering compare_simplicity(const Node& a, const Node& b);

}  // namespace judge::input::search

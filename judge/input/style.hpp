#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/model/integer.hpp"
#include "input/size.hpp"

namespace judge::input {

// Uniform values almost never tie or touch a bound, so each input picks one mode of each kind for each field
// and block. The order of the modes is part of the generator's version.

enum class NumberMode { uniform, near_zero, window, log_uniform, bounds, top_tenth, powers, pool };
enum class OrderMode {
  as_drawn,
  all_equal,
  all_equal_but_one,
  ascending,
  descending,
  nearly_ascending,
  periodic,
  organ_pipe
};
enum class TextMode { whole_class, few_characters, dominant, long_runs, periodic, palindrome, edited };
enum class PairMode { independent, equal, close, whole_range };
enum class MixMode { even, subset, dominant, phases };
enum class TreeMode { path, star, caterpillar, binary, broom, random_parent, uniform };
enum class GraphMode { uniform, tree_plus, cycle, clique_with_tail, bipartite, components, repeats };

/// The modes that a caller insists on. Those left empty are picked at random, and a trait beats any mode.
struct Style {
  std::optional<NumberMode> numbers;
  std::optional<OrderMode> order;
  std::optional<TextMode> text;
  std::optional<PairMode> pairs;
  std::optional<MixMode> mix;
  std::optional<TreeMode> tree;
  std::optional<GraphMode> graph;
  std::optional<bool> shuffle_graphs;  ///< Vertex labels and edge order.

  /// If not empty, numbers other than counts and lengths come from here, as far as their ranges allow.
  std::vector<Integer> number_pool;
  std::string character_pool;  ///< Likewise for text.

  /// What the size is to counts and lengths, this is to all other numbers, as far as the constraints allow.
  Size number_size = Size::max();

  /// Every value equally likely, as a plain hand-written generator has it.
  static Style uniform();
};

}  // namespace judge::input

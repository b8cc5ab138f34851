#pragma once

#include <optional>
#include <string>

#include "input/draw/random.hpp"
#include "input/search/dictionary.hpp"
#include "input/search/indexed_tree.hpp"
#include "input/size.hpp"

namespace judge::input::search {

/// Picks the values on which programs tend to go wrong.
struct LikelyValues {
  /// For a number, character or choice of the tree. It may lie outside what the values before it allow.
  Integer value_for(const Node& node, const IndexedTree& tree);
  /// Where a number of the tree is likely to lie.
  Interval range_of(const Node& number, const IndexedTree& tree) const;
  /// One word of the dictionary that the class can spell, or a few joined. Empty if there is none.
  std::string word_for(const Piece& piece);

  const Syntax& syntax;
  const Dictionary& dictionary;
  Random& random;
  Size number_size = Size::max();  ///< As in Style.

 private:
  Integer number_for(const Node& node, const IndexedTree& tree, const Interval& range);
};

}  // namespace judge::input::search

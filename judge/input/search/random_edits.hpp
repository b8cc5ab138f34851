#pragma once

#include "input/search/likely_values.hpp"

/// Random changes to an input. Each leaves a tree that needs `repair`. `nodes` are those of `tree`, or of a
/// copy.
namespace judge::input::search {

// These keep the shape of the tree.

/// Gives some values of one family the values of others, or moves them by one.
void mix_values(const IndexedTree& tree, const Nodes& nodes, Random& random);
/// Gives `count` values a likely one each.
void set_likely_values(IndexedTree& tree, std::size_t count, LikelyValues& likely);
/// Sorts, reverses, fills, copies or shifts a stretch of one family, or replaces one of its values
/// everywhere.
void change_stretch(IndexedTree& tree, LikelyValues& likely);
/// Shifts or scales all numbers of one family, a little or up to a bound. What holds between them, and makes
/// a rare answer, then holds for other values.
void move_together(IndexedTree& tree, LikelyValues& likely);

// After these, the tree must be indexed again.

void cut_at_random(const Axis& axis, const Nodes& nodes, Random& random);
/// Repeats some units of the axis, which grows by at most its own length.
void grow_at_random(const Axis& axis, const Nodes& nodes, Random& random);
/// Moves, reverses or copies whole elements within one list.
void rearrange_list(IndexedTree& tree, Random& random);
/// Writes a word of the dictionary into a text. With `may_resize` it may also be inserted, or become the
/// text.
void write_word(IndexedTree& tree, LikelyValues& likely, bool may_resize);
/// Fills one list from others, so that a text becomes an anagram of another, say, or is made of its pieces.
/// False if there are no two lists of a kind.
bool copy_across(IndexedTree& tree, Random& random, bool may_resize);
/// Copies a stretch of one list of `other` over the same list of `tree`.
void splice(IndexedTree& tree, const IndexedTree& other, Random& random);

}  // namespace judge::input::search

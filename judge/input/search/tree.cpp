#include "input/search/tree.hpp"

#include <stdexcept>

#include "input/model/evaluate.hpp"
#include "input/search/walk.hpp"

namespace judge::input::search {
namespace {

/// Copies each decision from a finished input. How much has been copied so far says where to look.
class Copier : public Walk {
 public:
  Copier(const Syntax& syntax, const Values& original) : Walk(syntax), original_(original) {}

 private:
  bool pick(Node& node, Allowed /*allowed*/) override {
    const Slot& slot = *node.slot;
    if (node.is(Slot::Kind::choice)) {
      node.value = original_.choices[slot.choice->id][values().choices[slot.choice->id].size()];
    } else if (node.is(Slot::Kind::number)) {
      node.value = original_.columns[*slot.variable].numbers[values().columns[*slot.variable].size()];
    } else if (node.is(Slot::Kind::character)) {
      node.value = slot.piece->characters.find(text_at(slot)[spelling().size()]);
    } else {
      node.value = pick_option(slot);
    }
    return true;
  }

  std::size_t pick_option(const Slot& slot) {
    const std::vector<Option>& options = slot.field->options;
    std::size_t option = 0;
    while (option + 1 < options.size() && !matches(options[option], text_at(slot), values())) ++option;
    free_length_ = text_at(slot).size();
    for (const Piece& piece : options[option].pieces) {
      if (!piece.is_class) free_length_ -= piece.characters.size();
      if (piece.is_class && piece.length.single) free_length_ -= evaluate(piece.length.low, values()).small();
    }
    return option;
  }

  std::optional<std::size_t> length(Node& list, const Interval& allowed) override {
    const Slot& slot = *list.slot;
    if (!slot.is_shape) return allowed.low.small();
    if (slot.block != nullptr)
      return original_.counts[slot.block->id][values().counts[slot.block->id].size()];
    if (slot.piece != nullptr) return free_length_;
    const std::size_t done = values().columns[*slot.variable].size_at(slot.level);
    return original_.columns[*slot.variable].elements(slot.level, done).size();
  }

  const std::string& text_at(const Slot& slot) const {
    return original_.columns[*slot.variable].texts[values().columns[*slot.variable].size()];
  }

  const Values& original_;
  std::size_t free_length_ = 0;  ///< Of the current text's piece with a ranged length.
};

}  // namespace

Node tree_of(const Syntax& syntax, const Slot& root, const Values& values) {
  Node tree;
  if (!Copier(syntax, values).run(root, tree))
    throw std::logic_error("a valid input does not fit its description");
  return tree;
}

}  // namespace judge::input::search

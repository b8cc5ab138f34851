#include "input/search/tree.hpp"

#include <stdexcept>

#include "input/model/evaluate.hpp"
#include "input/read/reader.hpp"
#include "input/search/walk.hpp"

namespace judge::input::search {
namespace {

/// Copies each decision from a finished input. How much has been copied so far says where to look.
class Copier : public Walk {
 public:
  Copier(const Syntax& syntax, const Values& original) : Walk(syntax), original_(original) {}

 private:
  bool pick(Node& node, Allowed /*allowed*/) override {
    const Rule& rule = *node.rule;
    if (node.is(Rule::Kind::choice)) {
      node.value = original_.choices[rule.choice->id][values().choices[rule.choice->id].size()];
    } else if (node.is(Rule::Kind::number)) {
      node.value = original_.columns[*rule.variable].numbers[values().columns[*rule.variable].size()];
    } else if (node.is(Rule::Kind::character)) {
      node.value = rule.piece->characters.find(text_at(rule)[spelling().size()]);
    } else {
      node.value = pick_option(rule);
    }
    return true;
  }

  std::size_t pick_option(const Rule& rule) {
    const std::vector<Option>& options = rule.field->options;
    std::size_t option = 0;
    while (option + 1 < options.size() && !matches(options[option], text_at(rule), values())) ++option;
    free_length_ = text_at(rule).size();
    for (const Piece& piece : options[option].pieces) {
      if (!piece.is_class) free_length_ -= piece.characters.size();
      if (piece.is_class && piece.length.single) free_length_ -= evaluate(piece.length.low, values()).small();
    }
    return option;
  }

  std::optional<std::size_t> length(Node& list, const Interval& allowed) override {
    const Rule& rule = *list.rule;
    if (!rule.is_shape) return allowed.low.small();
    if (rule.block != nullptr)
      return original_.counts[rule.block->id][values().counts[rule.block->id].size()];
    if (rule.piece != nullptr) return free_length_;
    const std::size_t done = values().columns[*rule.variable].size_at(rule.level);
    return original_.columns[*rule.variable].elements(rule.level, done).size();
  }

  const std::string& text_at(const Rule& rule) const {
    return original_.columns[*rule.variable].texts[values().columns[*rule.variable].size()];
  }

  const Values& original_;
  std::size_t free_length_ = 0;  ///< Of the current text's piece with a ranged length.
};

}  // namespace

std::optional<Node> read_tree(const Syntax& syntax, const Rule& root, std::string_view input) {
  const auto values = read(syntax, input, Layout::lenient);
  if (!std::holds_alternative<Values>(values)) return std::nullopt;
  Node tree;
  if (!Copier(syntax, std::get<Values>(values)).run(root, tree))
    throw std::logic_error("a valid input does not fit its description");
  return tree;
}

}  // namespace judge::input::search

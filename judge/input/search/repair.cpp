#include "input/search/repair.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "input/model/print.hpp"
#include "input/search/walk.hpp"
#include "input/traits/trait.hpp"

namespace judge::input::search {
namespace {

class Repairer : public Walk {
 public:
  Repairer(const Syntax& syntax, std::size_t max_growth)
      : Walk(syntax), growth_left_(max_growth), ranges_(syntax.fields.size()) {}

  /// Whether the last walk changed values that it had already passed.
  bool take_changed() { return std::exchange(changed_, false); }

 private:
  bool pick(Node& node, Allowed allowed) override {
    const Field* field = node.rule->field;
    if (node.is(Rule::Kind::number) && field->has_list_traits) {
      ranges_[field->id] = hull(allowed.front(), allowed.back());
      if (field->traits.has(Trait::permutation)) return true;  // Clamping would lose its order.
    }
    node.value = nearest(allowed, node.value);
    return true;
  }

  std::optional<std::size_t> length(Node& list, const Interval& allowed) override {
    const Integer count = allowed.nearest(list.parts.size());
    if (count > list.parts.size()) growth_left_ -= count - list.parts.size();
    if (growth_left_ < 0) return std::nullopt;
    return count.small();
  }

  bool leave(Node& node) override {
    for (const Field* field : node.rule->lists) {
      if (!field->is_text) repair_list(numbers_of(node, field->id), field->traits, ranges_[field->id], "");
    }
    const Traits* traits = node.rule->traits();
    const auto is_textual = [](const WrittenTrait& trait) {
      return (trait.kind->stands_on & on::characters) != 0;
    };
    if (traits == nullptr || std::none_of(traits->written.begin(), traits->written.end(), is_textual))
      return true;
    const Nodes text = nodes_where(node, [](const Node& part) { return part.is(Rule::Kind::character); });
    std::string characters;
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (at > 0 && text[at]->rule == text[at - 1]->rule) continue;
      for (const char member : text[at]->rule->piece->characters) {
        if (characters.find(member) == std::string::npos) characters += member;
      }
    }
    repair_list(text, *traits, {0, Integer(characters.size()) - 1}, characters);
    return true;
  }

  /// The nodes are numbers, or else some of `characters`.
  void repair_list(const Nodes& nodes, const Traits& traits, const Interval& range,
                   std::string_view characters) {
    if (nodes.empty()) return;
    const Field& field = *nodes[0]->rule->field;
    Domain domain;
    domain.assign(range);
    std::vector<Integer> list;
    list.reserve(nodes.size());
    for (const Node* node : nodes)
      list.push_back(field.is_text ? Integer(characters.find(node->character())) : node->value);
    for (const WrittenTrait& trait : traits.written) {
      if (trait.kind->repair && (!field.is_text || is_about_characters(trait, field)))
        trait.kind->repair({{field, traits, trait, values()}, domain, list, characters});
    }
    for (std::size_t at = 0; at < nodes.size(); ++at) {
      if (field.is_text) {
        const std::size_t rank =
            nodes[at]->rule->piece->characters.find(characters[range.nearest(list[at]).small()]);
        list[at] = rank == std::string::npos ? nodes[at]->value : Integer(rank);
      }
      changed_ |= std::exchange(nodes[at]->value, list[at]) != list[at];
    }
  }

  Integer growth_left_;
  std::vector<Interval> ranges_;  ///< By field, for those with list traits.
  bool changed_ = false;
};

}  // namespace

std::optional<std::string> repair(const Syntax& syntax, const Rule& rule, Node& root,
                                  std::size_t max_growth) {
  constexpr int most_walks = 3;
  Repairer repairer(syntax, max_growth);
  for (int walks = 0; walks < most_walks; ++walks) {
    const bool reached_the_end = repairer.run(rule, root);
    if (repairer.take_changed()) continue;
    if (reached_the_end) return print(syntax, repairer.values());
    break;
  }
  return std::nullopt;
}

}  // namespace judge::input::search

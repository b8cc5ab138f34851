#include "input/search/repair.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "input/model/evaluate.hpp"
#include "input/model/print.hpp"
#include "input/search/walk.hpp"
#include "input/traits/admit.hpp"
#include "input/traits/trait.hpp"

namespace judge::input::search {
namespace {

/// Of a text that has been edited, so that its characters may lie outside their class.
std::string spelling_of(const Node& text) {
  std::string spelling;
  for_each_node(text, [&](const Node& node) {
    if (node.rule == nullptr || node.rule->piece == nullptr || node.is(Rule::Kind::list)) return;
    const std::string& characters = node.rule->piece->characters;
    spelling += node.is(Rule::Kind::word)
                    ? characters
                    : characters.substr(Interval{0, characters.size() - 1}.nearest(node.value).small(), 1);
  });
  return spelling;
}

/// False if no option allows that spelling.
bool respell(Node& text, std::string_view spelling, const Values& values) {
  const std::vector<Option>& options = text.rule->field->options;
  const auto option = std::find_if(options.begin(), options.end(),
                                   [&](const Option& each) { return matches(each, spelling, values); });
  if (option == options.end()) return false;
  text.value = option - options.begin();
  text.parts.clear();
  const std::size_t spare = spelling.size() - lengths_of(*option, values).low.small();
  for (const Rule& piece : text.rule->parts[text.value.small()].parts) {
    Node& part = text.parts.emplace_back(Node{&piece});
    const std::size_t length = length_of(*piece.piece, spare, values);
    for (std::size_t at = 0; at < length && piece.piece->is_class; ++at)
      part.parts.push_back({&piece.parts[0], piece.piece->characters.find(spelling[at])});
    spelling.remove_prefix(length);
  }
  return true;
}

class Repairer : public Walk {
 public:
  Repairer(const Syntax& syntax, std::size_t max_growth)
      : Walk(syntax), growth_left_(max_growth), ranges_(syntax.fields.size()) {}

  /// Whether the last walk changed values that it had already passed.
  bool take_changed() { return std::exchange(changed_, false); }

 private:
  bool pick(Node& node, Allowed allowed) override {
    const Field* field = node.rule->field;
    if (node.is(Rule::Kind::number) && (field->has_list_traits || is_pair(syntax(), *field))) {
      ranges_[field->id] = hull(allowed.front(), allowed.back());
      if (field->traits.has(Trait::permutation)) return true;  // Clamping would lose its order.
    }
    node.value = nearest(allowed, node.value);
    if (field == nullptr || !field->has_value_traits || node.is(Rule::Kind::character)) return true;
    const auto fits = [&](const Element& value) {
      return field->is_text ? respell(node, value.text, values())
                            : nearest(allowed, value.number) == value.number;
    };
    const std::optional<Element> found = nearest_admitted(
        *field, values(), field->is_text ? Element{0, spelling_of(node)} : Element{node.value},
        hull(allowed.front(), allowed.back()), fits);
    if (found && !field->is_text) node.value = found->number;
    // A text that is no member of anything may only need its length put right.
    return found || (field->is_text && !field->traits.has(Trait::in));
  }

  bool may_switch() const override { return true; }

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
    if (const Block* block = node.rule->block; block != nullptr && block->pairs)
      repair_list(numbers_of(node, *block->pairs), block->traits, ranges_[*block->pairs], "");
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
      const bool applies = field.is_text ? is_about_characters(trait, field)
                                         : &traits == &field.traits || trait.kind->stands_on == on::pairs;
      if (trait.kind->repair && applies)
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

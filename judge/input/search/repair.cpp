#include "input/search/repair.hpp"

#include <utility>
#include <vector>

#include "input/model/evaluate.hpp"
#include "input/model/print.hpp"
#include "input/search/mend.hpp"
#include "input/search/walk.hpp"

namespace judge::input::search {
namespace {

class Repairer : public Walk {
 public:
  Repairer(const Syntax& syntax, std::size_t max_growth)
      : Walk(syntax), growth_left_(max_growth), ranges_(syntax.fields.size()) {}

  /// Whether the last walk changed values that it had already passed.
  bool take_mended() { return std::exchange(mended_, false); }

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
      if (!field->is_text)
        mend_numbers(numbers_of(node, field->id), field->traits, ranges_[field->id], field->scale);
    }
    if (const Traits* traits = node.rule->traits()) mend_characters(node, *traits);
    return true;
  }

  void mend_numbers(const Nodes& list, const Traits& traits, const Interval& range, int scale) {
    if (traits.has(Trait::permutation)) {
      mended_ |= mend_permutation(list, range);
    } else if (traits.bars_ties()) {
      mended_ |= mend_distinct(list, range);
    }
    if (traits.has(Trait::sum)) mended_ |= mend_sum(list, range, evaluate(traits.sum, values(), scale));
    if (traits.is_ordered()) mended_ |= mend_order(list, traits.has(Trait::descending));
    if (traits.has(Trait::runs)) mended_ |= mend_runs(list, evaluate(traits.runs, values()).clamped());
  }

  void mend_characters(Node& node, const Traits& traits) {
    if (!traits.has(Trait::once) && !traits.has(Trait::runs)) return;
    const Nodes characters =
        nodes_where(node, [](const Node& part) { return part.is(Rule::Kind::character); });
    if (traits.has(Trait::once)) mended_ |= mend_once(characters, traits.once);
    // Equal values are equal characters only within one class.
    if (traits.has(Trait::runs) && node.parts.size() == 1 &&
        mend_runs(characters, evaluate(traits.runs, values()).clamped())) {
      for (Node* character : characters)
        character->value = character->value % character->rule->piece->characters.size();
      mended_ = true;
    }
  }

  Integer growth_left_;
  std::vector<Interval> ranges_;  ///< By field, for those with list traits.
  bool mended_ = false;
};

}  // namespace

std::optional<std::string> repair(const Syntax& syntax, const Rule& rule, Node& root,
                                  std::size_t max_growth) {
  constexpr int most_walks = 3;
  Repairer repairer(syntax, max_growth);
  for (int walks = 0; walks < most_walks; ++walks) {
    const bool reached_the_end = repairer.run(rule, root);
    if (repairer.take_mended()) continue;
    if (reached_the_end) return print(syntax, repairer.values());
    break;
  }
  return std::nullopt;
}

}  // namespace judge::input::search

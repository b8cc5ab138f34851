#include "input/model/evaluate.hpp"
#include "input/traits/trait.hpp"

namespace judge::input {
namespace {

bool is_member(const TraitUse& use, const Element& element) {
  return evaluate_tally(use.trait.argument.low, use.values).contains(element);
}

bool is_no_member(const TraitUse& use, const Element& element) { return !is_member(use, element); }

}  // namespace

extern const TraitKind in_trait{.words = "in",
                                .id = Trait::in,
                                .stands_on = on::values,
                                .argument = TraitKind::Argument::list,
                                .admits = is_member,
                                .python = "count({low}, {list}) > 0"};
extern const TraitKind not_in_trait{.words = "not in",
                                    .stands_on = on::values,
                                    .argument = TraitKind::Argument::list,
                                    .admits = is_no_member,
                                    .python = "count({low}, {list}) == 0"};

}  // namespace judge::input

#include "input/traits/sorted.hpp"

#include <fmt/format.h>

namespace judge::input {
namespace {

class OrderCheck : public TraitCheck {
  void start(const TraitUse& /*use*/) override {}

  std::optional<std::string> add(const ListSoFar& list, const Element& next,
                                 std::size_t /*offset*/) override {
    const bool rises = list.field->traits.has(Trait::sorted);
    const bool strictly = list.field->traits.has(Trait::strictly);
    if (list.count == 0 || (next == list.last ? !strictly : (next > list.last) == rises)) return std::nullopt;
    return fmt::format("after {}, expected {}{} values", list.shown(list.last), strictly ? "strictly " : "",
                       rises ? "sorted" : "descending");
  }
};

void repair_order(const TraitList& edited) { sort_as_required(edited.list, edited.traits); }

}  // namespace

extern const TraitKind sorted_trait{.words = "sorted",
                                    .id = Trait::sorted,
                                    .stands_on = on::numbers | on::texts,
                                    .check = make_check<OrderCheck>,
                                    .repair = repair_order,
                                    .python = "ordered({list})"};
extern const TraitKind descending_trait{.words = "descending",
                                        .id = Trait::descending,
                                        .stands_on = on::numbers | on::texts,
                                        .check = make_check<OrderCheck>,
                                        .repair = repair_order,
                                        .python = "ordered({list}[::-1])"};

}  // namespace judge::input

#include <fmt/format.h>

#include <algorithm>

#include "input/solve/list_guards.hpp"
#include "input/traits/trait.hpp"

namespace judge::input {
namespace {

constexpr std::string_view brackets = "()[]{}";

bool is_bracket(char character) { return brackets.find(character) != std::string_view::npos; }
bool is_opening(char bracket) { return brackets.find(bracket) % 2 == 0; }
char partner_of(char bracket) { return brackets[brackets.find(bracket) ^ 1]; }

class BalanceCheck : public TraitCheck {
  void start(const TraitUse& /*use*/) override { open_.clear(); }

  std::optional<std::string> add(const ListSoFar& /*list*/, const Element& next,
                                 std::size_t /*offset*/) override {
    const auto character = static_cast<char>(next.number.small());
    if (!is_bracket(character)) return std::nullopt;
    if (is_opening(character)) {
      open_ += character;
      return std::nullopt;
    }
    if (open_.empty()) return "closes nothing, expected balanced brackets";
    if (open_.back() != partner_of(character))
      return fmt::format("closes '{}', expected balanced brackets", open_.back());
    open_.pop_back();
    return std::nullopt;
  }

  std::optional<ListFault> finish(const ListSoFar& list) const override {
    if (open_.empty()) return std::nullopt;
    return ListFault{list.offset, fmt::format("leaves '{}' open, expected balanced brackets", open_.back())};
  }

  std::string open_;
};

/// A bracket is turned round if it would close nothing, or if there would be no room to close it.
void repair_balance(const TraitList& edited) {
  const std::string_view characters = edited.characters;
  std::vector<Integer*> places;
  for (Integer& value : edited.list) {
    if (is_bracket(characters[value.small()])) places.push_back(&value);
  }
  if (places.size() % 2 == 1) {
    const std::size_t plain = characters.find_first_not_of(brackets);
    if (plain == std::string_view::npos) return;
    *places.back() = plain;
    places.pop_back();
  }
  std::string open;
  for (std::size_t at = 0; at < places.size(); ++at) {
    char bracket = characters[places[at]->small()];
    if (open.empty() || (is_opening(bracket) && open.size() < places.size() - at)) {
      open += bracket = is_opening(bracket) ? bracket : partner_of(bracket);
    } else {
      bracket = partner_of(open.back());
      open.pop_back();
    }
    if (const std::size_t rank = characters.find(bracket); rank != std::string_view::npos) *places[at] = rank;
  }
}

void guard_balance(ListGuards& list, const WrittenTrait& trait) {
  for (const Option& option : list.field.options) {
    for (const Piece& piece : option.pieces) {
      if (!std::all_of(piece.characters.begin(), piece.characters.end(), is_bracket)) return;
    }
  }
  list.need(trait, at_most(operation(Op::remainder, {list.most, constant(2)}), constant(0)),
            "an even length");
}

}  // namespace

extern const TraitKind balanced_trait{.words = "balanced",
                                      .stands_on = on::characters,
                                      .check = make_check<BalanceCheck>,
                                      .repair = repair_balance,
                                      .guard = guard_balance,
                                      .python = "balanced({list})"};

}  // namespace judge::input

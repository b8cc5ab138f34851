#include "input/traits/list_check.hpp"

#include <algorithm>

#include "input/read/scanner.hpp"

namespace judge::input {

std::string ListSoFar::shown(const Element& element) const {
  return shown_word(field->is_text ? element.text
                                   : decimal_string(element.number, field->scale, field->min_decimals));
}

ListCheck::ListCheck(const Field& field, bool characters) : traits_(&field.traits), list_{&field} {
  for (const WrittenTrait& trait : field.traits.written) {
    if (trait.kind->check && (characters ? is_about_characters : is_about_list)(trait, field))
      checks_.emplace_back(&trait, trait.kind->check());
  }
}

ListCheck::ListCheck(const Block& block, const Field& pair) : traits_(&block.traits), list_{&pair} {
  for (const WrittenTrait& trait : block.traits.written) {
    if (trait.kind->stands_on == on::pairs) checks_.emplace_back(&trait, trait.kind->check());
  }
}

void ListCheck::start(const Values& values, std::size_t offset) {
  list_.offset = offset;
  list_.count = 0;
  for (const auto& [trait, check] : checks_) check->start({*list_.field, *traits_, *trait, values});
}

std::optional<std::string> ListCheck::add(Element next, std::size_t offset) {
  for (const auto& each : checks_) {
    if (auto fault = each.second->add(list_, next, offset)) return fault;
  }
  list_.last = std::move(next);
  ++list_.count;
  return std::nullopt;
}

std::optional<ListFault> ListCheck::finish() const {
  for (const auto& each : checks_) {
    if (auto fault = each.second->finish(list_)) return fault;
  }
  return std::nullopt;
}

bool ListCheck::is_hopeless() const {
  return std::any_of(checks_.begin(), checks_.end(),
                     [](const auto& each) { return each.second->is_hopeless(); });
}

}  // namespace judge::input

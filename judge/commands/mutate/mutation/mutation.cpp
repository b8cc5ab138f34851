#include "commands/mutate/mutation/mutation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "commands/mutate/mutation/code.hpp"

namespace judge::commands::mutate::mutation {

std::string Mutation::applied_to(std::string_view source) const {
  std::string text(source);
  for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit)
    text.replace(edit->offset, edit->length, edit->text);
  return text;
}

int Mutation::line_in(std::string_view source) const {
  return 1 + static_cast<int>(std::ranges::count(source.substr(0, edits.front().offset), '\n'));
}

Mutation replacing(const Code& code, std::size_t first, std::size_t last, const std::string& text) {
  const std::string_view old = code.text(first, last);
  const std::string line_ends(std::ranges::count(old, '\n'), '\n');
  const std::string shown = clip(split_lines(old).front(), 60);
  return {{{code[first].offset, old.size(), text + line_ends}},
          is_one_of(text, {"", ";", "pass"}) ? "dropped " + shown
                                             : fmt::format("{} to {}", shown, clip(text, 70))};
}

bool can_mutate(program::Family family) {
  return family == program::Family::c || family == program::Family::java ||
         family == program::Family::python || family == program::Family::rust;
}

std::vector<Mutation> mutations_of(std::string_view source, program::Family family) {
  const Code code(source, family);
  std::vector<Mutation> found;
  for (const auto find : {mutate_operators, mutate_values, narrow_types, drop_statements}) find(code, found);
  std::ranges::stable_sort(found, {}, &Mutation::edits);
  const auto same = [](const Mutation& left, const Mutation& right) { return left.edits == right.edits; };
  found.erase(std::unique(found.begin(), found.end(), same), found.end());
  return found;
}

}  // namespace judge::commands::mutate::mutation

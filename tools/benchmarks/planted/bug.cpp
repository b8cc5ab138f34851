#include "bug.hpp"

#include <algorithm>
#include <charconv>

namespace judge::planted {

std::string_view Scanner::word() {
  rest_.remove_prefix(std::min(rest_.find_first_not_of(" \n"), rest_.size()));
  const std::string_view found = rest_.substr(0, rest_.find_first_of(" \n"));
  rest_.remove_prefix(found.size());
  return found;
}

Int Scanner::number() {
  const std::string_view digits = word();
  Int value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return value;
}

Ints Scanner::numbers(Int count) {
  Ints values(count);
  for (Int& value : values) value = number();
  return values;
}

bool Bug::shows_on(std::string_view input) const {
  Scanner right(input);
  Scanner wrong(input);
  return solve(right, false) != solve(wrong, true);
}

std::vector<Bug> all_bugs() {
  std::vector<Bug> bugs;
  for (const auto group :
       {number_bugs, array_bugs, state_bugs, string_bugs, grid_bugs, tree_bugs, graph_bugs}) {
    const std::vector<Bug> more = group();
    bugs.insert(bugs.end(), more.begin(), more.end());
  }
  return bugs;
}

}  // namespace judge::planted

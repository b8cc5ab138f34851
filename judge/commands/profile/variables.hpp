#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "input/description.hpp"

namespace judge::commands::profile {

/// A number or a length that the time may depend on, and that the others do not fix.
struct Variable {
  std::string name;
  std::int64_t low = 0;
  std::int64_t high = 0;
  bool is_shape = false;
  bool follows_others = false;  ///< Its upper bound moves with them, like that of k in 1..n.
};

/// In the order in which they claim room when they compete: inner counts, outer counts, then other numbers.
std::vector<Variable> variables_of(const input::Description& description);

struct Assignment {
  std::string name;
  std::int64_t value = 0;
  bool operator==(const Assignment&) const = default;
};

/// A description in which variables have fixed values.
struct Setting {
  input::Description description;
  std::vector<Assignment> assignments;
};

/// Gives `first` its value, and each other variable the highest that is left to it, up to its `high`.
/// A number that follows others gets the middle of its range, as the ends are often trivial.
Setting setting_with(const input::Description& description, const Assignment& first,
                     const std::vector<Variable>& variables);

/// "n=200000 q=5", as --set takes it.
std::string to_string(const std::vector<Assignment>& assignments);

}  // namespace judge::commands::profile

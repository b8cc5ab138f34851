#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace judge::planted {

using Int = std::int64_t;
using Ints = std::vector<Int>;

/// Reads a valid input word by word.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  std::string_view word();
  Int number();  ///< 0 at the end of the input, as `std::cin` gives.
  Ints numbers(Int count);
  Ints counted_numbers() { return numbers(number()); }

 private:
  std::string_view rest_;
};

/// Solves a problem rightly, or with its bug if `buggy`.
using Solver = Ints (*)(Scanner& in, bool buggy);

struct Bug {
  std::string kind;
  std::string name;
  std::string description;
  Solver solve;
  std::string smallest;  ///< An input that shows the bug with the fewest tokens possible.

  bool shows_on(std::string_view input) const;
};

/// What is left of a number that was kept in an `int`.
inline Int wrapped(Int value) { return static_cast<std::int32_t>(value); }

std::vector<Bug> array_bugs();
std::vector<Bug> graph_bugs();
std::vector<Bug> grid_bugs();
std::vector<Bug> number_bugs();
std::vector<Bug> state_bugs();
std::vector<Bug> string_bugs();
std::vector<Bug> tree_bugs();
std::vector<Bug> all_bugs();

}  // namespace judge::planted

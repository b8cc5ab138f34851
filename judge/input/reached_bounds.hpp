#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "input/description.hpp"

namespace judge::input {

/// One end of a declared range, length or total.
struct Bound {
  std::string name;  ///< "n"
  std::string text;  ///< "n = 2e5", "the length of s = 1", "the total of n = 2e5"
  bool upper = false;
  Location where;
};

/// Which of a description's bounds some input has reached.
class ReachedBounds {
 public:
  explicit ReachedBounds(Description description);

  /// Reads leniently. An invalid input reaches nothing.
  void add(std::string_view input);
  /// Takes in what another thread gathered for the same description.
  void merge(const ReachedBounds& other);
  /// In the order written. Bounds that the other constraints plainly rule out are left out.
  std::vector<Bound> unreached() const;

 private:
  Description description_;
  std::vector<bool> reached_;
};

}  // namespace judge::input

#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "input/model/key_set.hpp"
#include "input/model/values.hpp"

namespace judge::input {

struct ListFault {
  std::size_t offset = 0;
  std::string message;  ///< To follow the name of the list.
};

/// Checks a field's list traits, one element at a time. Element is Integer or std::string.
template <typename Element>
class ListCheck {
 public:
  void start(const Field& field, const Values& values, std::size_t offset);
  /// What is wrong with this element, in words that follow "a[3] = 5".
  std::optional<std::string> add(const Element& element, std::size_t offset);
  /// What is wrong with the list as a whole.
  std::optional<ListFault> finish() const;

 private:
  struct Extreme {
    Element value;
    std::optional<std::size_t> repeated_at;
  };

  void track(Extreme& extreme, const Element& element, bool beyond, std::size_t offset);
  std::string shown(const Element& element) const;

  const Field* field_ = nullptr;
  std::size_t offset_ = 0;
  std::size_t count_ = 0;
  Element previous_;
  KeySet seen_;
  Extreme highest_;
  Extreme lowest_;
  std::size_t run_ = 0;
  Integer longest_run_;
  Integer sum_;
  Interval allowed_sum_;
  Integer values_in_range_;
};

}  // namespace judge::input

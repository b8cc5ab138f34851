#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "input/model/values.hpp"
#include "input/violation.hpp"

namespace judge::input {

/// Hears of each value, length and count that lies on a bound.
class BoundObserver {
 public:
  virtual ~BoundObserver() = default;
  virtual void reached(const Range& range, std::optional<Id> variable, bool upper) = 0;
  virtual void reached_total(Id total) = 0;
};

/// The values of a valid input, or the first thing wrong with it. Every constraint is checked.
std::variant<Values, Violation> read(const Syntax& syntax, std::string_view text, Layout layout,
                                     BoundObserver* observer = nullptr);

}  // namespace judge::input

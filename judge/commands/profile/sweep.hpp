#pragma once

#include <optional>
#include <vector>

#include "commands/profile/growth.hpp"
#include "commands/profile/timer.hpp"
#include "commands/profile/variables.hpp"

namespace judge::commands::profile {

/// How the time grows with one variable.
struct Curve {
  std::string variable;
  std::int64_t bound = 0;
  std::vector<Assignment> held;  ///< The other variables, at the last point.
  std::vector<Point> points;
  Growth growth;

  bool reaches_bound() const {
    return !points.empty() && points.back().value >= 0.99 * static_cast<double>(bound);
  }
  /// Measured if it was reached, else projected. Nothing if there is no telling.
  std::optional<double> seconds_at_bound() const;
};

struct Curves {
  Overhead overhead;
  std::vector<Curve> by_importance;
};

/// Times the solution at rising values of each variable in turn. `largest` is its run on a largest input.
/// The search's `budget` only bounds this where inputs are very slow to generate.
Curves measure_curves(const Timer& timer, const Timing& largest, Duration budget);

}  // namespace judge::commands::profile

#pragma once

#include <optional>
#include <string>
#include <vector>

namespace judge::commands::profile {

struct Point {
  double value = 0;  ///< Of the variable; positive.
  double seconds = 0;
};

/// What any run costs, and the smallest difference between two times that means something.
struct Overhead {
  double seconds = 0;
  double noise = 1e-4;
};

/// time = fixed + scale * value^exponent, or for an exponential, fixed + scale * base^value.
struct Growth {
  enum class Form { unknown, constant, power, exponential };

  Form form = Form::unknown;
  double exponent = 0;  ///< For an exponential, that of the nearest power.
  double base = 1;
  double fixed_seconds = 0;  ///< Start-up, and what the other variables cost.
  Point last;                ///< The largest measured, from which projections start.
  std::string doubt;         ///< Why the form is unknown.

  /// Set where counting steps shows that the rest of the exponent is only the cost of leaving the caches.
  std::optional<double> counted_exponent;

  double exponent_of_steps() const { return counted_exponent.value_or(exponent); }
  bool grows() const { return form == Form::power || form == Form::exponential; }
  double seconds_at(double value) const;
  /// "linear", "quadratic", "unknown", ...
  std::string label() const;
};

/// The points are in rising order of value.
Growth fit_growth(const std::vector<Point>& points, const Overhead& overhead);

}  // namespace judge::commands::profile

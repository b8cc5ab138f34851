#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/units.hpp"
#include "input/description.hpp"

namespace judge::search {

/// How hard an input may be for a brute force: by its size, or by the numbers in it.
struct Difficulty {
  std::uint64_t scale = 1;
  double magnitude = 0;
};

inline constexpr double any_number = std::numeric_limits<double>::infinity();

/// The largest number in the text, whatever its sign. Digits that go beyond `largest_number` are a text.
double magnitude_of(std::string_view text, double largest_number = any_number);
/// A bound on the numbers of every valid input. `description` may be null.
double largest_number_in(const input::Description* description);

/// Learns which inputs a reference can answer, so that its limit is waited out only a few times.
class ReferenceLimits {
 public:
  explicit ReferenceLimits(Duration limit) : limit_(limit) {}

  bool covers(const Difficulty& input) const {
    return input.scale <= most_scale_ && input.magnitude <= most_magnitude_;
  }
  std::uint64_t most_scale() const { return most_scale_; }
  /// "5000", or "about 1e+16" where the last digits would be those of rounding.
  std::string most_magnitude_text() const;
  bool limits_scale() const { return most_scale_ != std::numeric_limits<std::uint64_t>::max(); }
  bool limits_magnitude() const { return most_magnitude_ != any_number; }
  /// Allows for a runtime that is slow to start.
  Duration time_limit() const;

  void answered(const Difficulty& input, Duration time);
  /// Draws back from an input that it could not do. False if there is nothing easier to draw back to.
  bool gave_up(const Difficulty& input);

 private:
  bool is_rare_mishap(const Difficulty& input);

  Duration limit_;
  std::optional<Duration> fastest_;
  std::uint64_t most_scale_ = std::numeric_limits<std::uint64_t>::max();
  double most_magnitude_ = any_number;
  double answered_magnitude_ = 0;
  std::map<std::uint64_t, std::size_t> answered_by_scale_;  ///< Since its last mishap.
};

}  // namespace judge::search

#include "search/reference_limits.hpp"

#include <algorithm>

namespace judge::search {
namespace {

/// Sizes rise slowly, so a brute force that already fails at this one is slow in the numbers.
constexpr std::uint64_t tiny_scale = 4;
constexpr double harmless_magnitude = 16;
constexpr std::size_t answers_that_excuse_a_mishap = 200;

}  // namespace

double magnitude_of(std::string_view text) {
  constexpr double ceiling = 1e30;
  double largest = 0;
  double current = 0;
  bool in_fraction = false;
  for (const char character : text) {
    if (character < '0' || character > '9') {
      in_fraction = character == '.';
      current = 0;
    } else if (!in_fraction) {
      current = std::min(current * 10 + (character - '0'), ceiling);
      largest = std::max(largest, current);
    }
  }
  return largest;
}

Duration ReferenceLimits::time_limit() const {
  return fastest_ ? limit_ + 2 * *fastest_ : std::max<Duration>(limit_, std::chrono::seconds(1));
}

void ReferenceLimits::answered(const Difficulty& input, Duration time) {
  fastest_ = std::min(fastest_.value_or(time), time);
  answered_magnitude_ = std::max(answered_magnitude_, input.magnitude);
  ++answered_by_scale_[input.scale];
}

bool ReferenceLimits::gave_up(const Difficulty& input) {
  if (!covers(input) || is_rare_mishap(input)) return true;
  const bool new_magnitude =
      input.magnitude > 2 * answered_magnitude_ && input.magnitude > 2 * static_cast<double>(input.scale);
  if (input.magnitude > harmless_magnitude && (input.scale <= tiny_scale || new_magnitude)) {
    most_magnitude_ = input.magnitude / (input.magnitude > 1e4 ? 100 : 2);
    return true;
  }
  if (input.scale <= 1) return false;
  most_scale_ = input.scale - std::max<std::uint64_t>(input.scale / 4, 1);
  return true;
}

bool ReferenceLimits::is_rare_mishap(const Difficulty& input) {
  std::size_t as_large = 0;
  for (auto entry = answered_by_scale_.lower_bound(input.scale); entry != answered_by_scale_.end(); ++entry)
    as_large += entry->second;
  if (as_large < answers_that_excuse_a_mishap) return false;
  answered_by_scale_.clear();
  return true;
}

}  // namespace judge::search

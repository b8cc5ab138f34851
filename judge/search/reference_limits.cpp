#include "search/reference_limits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "input/model/syntax.hpp"

namespace judge::search {
namespace {

/// Sizes rise slowly, so a brute force that already fails at this one is slow in the numbers.
constexpr std::uint64_t tiny_scale = 4;
constexpr double harmless_magnitude = 16;
constexpr std::size_t answers_that_excuse_a_mishap = 200;

}  // namespace

double magnitude_of(std::string_view text, double largest_number) {
  constexpr double ceiling = 1e30;
  double largest = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_fraction = at > 0 && text[at - 1] == '.';
    double number = 0;
    for (; at < text.size() && is_digit(text[at]); ++at)
      number = std::min(number * 10 + (text[at] - '0'), ceiling);
    if (!is_fraction && number <= largest_number) largest = std::max(largest, number);
  }
  return largest;
}

double largest_number_in(const input::Description* description) {
  if (description == nullptr) return any_number;
  input::Integer largest;
  for (const input::Variable& variable : description->syntax().variables) {
    if (!variable.type.is_text) largest = std::max({largest, -variable.bounds.low, variable.bounds.high});
  }
  // Twice, for the rounding of long numbers.
  return largest.is_small() ? 2 * static_cast<double>(largest.small()) : any_number;
}

std::string ReferenceLimits::most_magnitude_text() const {
  return most_magnitude_ < 1e9 ? fmt::format("{:.0f}", most_magnitude_)
                               : fmt::format("about {:.0e}", most_magnitude_);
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

#include "search/reference_limits.hpp"

#include <algorithm>

namespace judge::search {
namespace {

/// Sizes rise slowly, so a brute force that already fails at this one is slow in the numbers.
constexpr std::uint64_t tiny_bulk = 4;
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

Duration Reach::time_limit() const {
  return fastest_ ? limit_ + 2 * *fastest_ : std::max<Duration>(limit_, std::chrono::seconds(1));
}

void Reach::answered(const Hardness& input, Duration time) {
  fastest_ = std::min(fastest_.value_or(time), time);
  answered_magnitude_ = std::max(answered_magnitude_, input.magnitude);
  ++answered_by_bulk_[input.bulk];
}

bool Reach::gave_up(const Hardness& input) {
  if (!covers(input) || is_rare_mishap(input)) return true;
  const bool new_magnitude =
      input.magnitude > 2 * answered_magnitude_ && input.magnitude > 2 * static_cast<double>(input.bulk);
  if (input.magnitude > harmless_magnitude && (input.bulk <= tiny_bulk || new_magnitude)) {
    most_magnitude_ = input.magnitude / (input.magnitude > 1e4 ? 100 : 2);
    return true;
  }
  if (input.bulk <= 1) return false;
  most_bulk_ = input.bulk - std::max<std::uint64_t>(input.bulk / 4, 1);
  return true;
}

bool Reach::is_rare_mishap(const Hardness& input) {
  std::size_t as_large = 0;
  for (auto entry = answered_by_bulk_.lower_bound(input.bulk); entry != answered_by_bulk_.end(); ++entry)
    as_large += entry->second;
  if (as_large < answers_that_excuse_a_mishap) return false;
  answered_by_bulk_.clear();
  return true;
}

}  // namespace judge::search

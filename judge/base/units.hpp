#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace judge {

using Duration = std::chrono::microseconds;
using Clock = std::chrono::steady_clock;

struct ByteSize {
  std::uint64_t bytes = 0;
  static constexpr ByteSize kibibytes(std::uint64_t count) { return {count << 10}; }
  static constexpr ByteSize mebibytes(std::uint64_t count) { return {count << 20}; }
  auto operator<=>(const ByteSize&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// Reads "2", "2s", "2 seconds", "2000ms", "1.5m", "8h". A bare number is seconds.
Duration parse_duration(std::string_view text, const Location& where = {});
/// Like parse_duration, but refuses a bare number so large that it was probably meant as milliseconds.
Duration parse_time_limit(std::string_view text, const Location& where = {});
/// Reads "256", "256MB", "256 megabytes", "1GiB", "64k". A bare number is MiB, and MB means MiB.
ByteSize parse_size(std::string_view text, const Location& where = {});

std::string to_string(Duration time);  ///< "0.8 ms", "42 ms", "2 s", "1.25 s"
std::string to_string(ByteSize size);  ///< "512 B", "1.3 MiB", "256 MiB"

inline double seconds_in(Duration time) { return std::chrono::duration<double>(time).count(); }
inline Duration scaled(Duration time, double factor) {
  return std::chrono::round<Duration>(std::chrono::duration<double, std::micro>(time) * factor);
}
inline Duration time_since(Clock::time_point start) {
  return std::chrono::duration_cast<Duration>(Clock::now() - start);
}

}  // namespace judge

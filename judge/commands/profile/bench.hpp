#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "base/blob.hpp"
#include "base/observer.hpp"
#include "base/units.hpp"
#include "input/description.hpp"
#include "problem/verdict.hpp"

namespace judge::commands::profile {

/// One run, its output unchecked.
struct Timing {
  Duration cpu_time{};
  Verdict verdict = Verdict::accepted;
  std::string message;

  bool failed() const { return verdict != Verdict::accepted; }
};

/// A solution and the inputs that it may be timed on.
struct Bench {
  input::Description description;
  std::uint64_t seed = 1;
  /// Runs it once, under the problem's time limit unless another is given.
  std::function<Timing(const Blob& input, std::optional<Duration> limit)> run;
  /// Whether the problem's validator programs, if it has any, accept an input.
  std::function<bool(const Blob& input)> validators_accept;
  Observer& observer;
};

/// The largest input, or nothing if the generator finds none, as it may when variables are pinned.
inline std::optional<Blob> largest_input(const input::Description& description, std::uint64_t seed,
                                         const input::Style& style) {
  try {
    return Blob(description.generate(seed, input::Size::max(), style));
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace judge::commands::profile

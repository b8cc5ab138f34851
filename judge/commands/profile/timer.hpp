#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "base/blob.hpp"
#include "base/observer.hpp"
#include "base/units.hpp"
#include "grade/grade_case.hpp"
#include "input/description.hpp"
#include "problem/verdict.hpp"
#include "process/coverage.hpp"

namespace judge::commands::profile {

/// One run, its output unchecked.
struct Timing {
  Duration cpu_time{};
  Verdict verdict = Verdict::accepted;
  std::string message;
  std::optional<std::uint64_t> bytes_read;  ///< Of its standard input, if that is known.

  bool failed() const { return verdict != Verdict::accepted; }
};

/// A solution and the inputs that it may be timed on.
struct Timer {
  input::Description description;
  std::uint64_t seed = 1;
  /// Runs it once, under the problem's time limit unless another is given.
  std::function<Timing(const Blob& input, std::optional<Duration> limit)> run;
  /// Whether the problem's validator programs, if it has any, accept an input.
  std::function<bool(const Blob& input)> validators_accept;
  /// Runs a copy that counts its steps. Nothing if that fails; empty if its language has no such copy.
  std::function<std::optional<process::Coverage>(const Blob& input, Duration limit)> count_work;
  Observer& observer;
};

/// All runs are on one worker, so that none slows another. `options` are those that it was built with.
Timer timer_for(const grade::Context& context, const grade::BuiltSolution& built,
                const program::BuildOptions& options, input::Description description, std::uint64_t seed,
                Observer& observer);

/// The largest input, or nothing if the generator finds none, as it may when variables have fixed values.
inline std::optional<Blob> largest_input(const input::Description& description, std::uint64_t seed,
                                         const input::Style& style) {
  try {
    return Blob(description.generate(seed, input::Size::max(), style));
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace judge::commands::profile

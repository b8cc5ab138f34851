#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "functions/calls.hpp"
#include "program/builder.hpp"

namespace judge::grade {

struct Context;
struct Worker;

/// A solution, built and ready to be judged. Cheap enough to copy; usable from any thread.
struct BuiltSolution {
  Solution solution;
  std::string language;
  program::Build build;
  std::optional<functions::Driver> driver;  ///< Set for a bare function.
  std::string unavailable;  ///< If set, why it could not be built, through no fault of its own.
  /// Whether it has passed a time limit with the machine to itself.
  std::shared_ptr<std::atomic<bool>> proved_slow = std::make_shared<std::atomic<bool>>(false);

  bool compiled() const { return build.program.has_value(); }
};

/// With a driver if it is a bare function. A compile error is no exception.
BuiltSolution build_solution(const Context& context, Worker& worker, const Solution& solution,
                             const program::BuildOptions& options = {});
/// With the language's multiplier, and widened for a debug build.
Duration time_limit_for(const Problem& problem, const BuiltSolution& built, const Case* test);

}  // namespace judge::grade

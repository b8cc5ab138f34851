#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "functions/calls.hpp"
#include "program/builder.hpp"

namespace judge::grade {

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

}  // namespace judge::grade

#pragma once

#include <vector>

#include "base/observer.hpp"
#include "grade/grade_case.hpp"

namespace judge::suite {

struct BuildRequest {
  Solution solution;
  program::BuildOptions options;
  bool dispensable = false;  ///< A missing toolchain then makes it `unavailable`, and is no Error.
};

struct ToolInRole {
  const Tool* tool = nullptr;
  std::string_view role;  ///< "validator"
};

/// Builds the solutions side by side, and with them the problem's checkers, its interactor and `tools`.
std::vector<grade::BuiltSolution> build_all(const grade::Context& context,
                                            const std::vector<BuildRequest>& entries, Observer& observer,
                                            std::vector<ToolInRole> tools = {});

}  // namespace judge::suite

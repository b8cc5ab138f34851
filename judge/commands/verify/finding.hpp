#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"

namespace judge::commands::verify {

enum class Severity {
  warning,
  error,  ///< A regression.
  fault,  ///< Something could not be checked at all.
};

/// Something wrong or weak in a problem.
struct Finding {
  Severity severity = Severity::warning;
  std::string test;  ///< The name of the case, if it is about one.
  std::string message;
  std::string hint;
  std::string details;  ///< Lines to show as they are: an excerpt, or what a program wrote.
  Location where;
};

using Findings = std::vector<Finding>;

Finding finding_of(const Error& error, Severity severity, const std::string& test = {});

}  // namespace judge::commands::verify

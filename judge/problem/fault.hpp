#pragma once

#include "base/error.hpp"

namespace judge {

/// One of the problem's own programs failed: its reference, checker, interactor, generator or validator.
/// Where a case is being judged, this is the verdict JE.
struct ProblemFault : Error {
  using Error::Error;

  std::string errors;  ///< What that program, or its compiler, wrote to standard error.
};

inline ProblemFault problem_fault(const std::string& message, std::string errors, std::string advice = {}) {
  ProblemFault fault(message, std::move(advice));
  fault.errors = std::move(errors);
  return fault;
}

}  // namespace judge

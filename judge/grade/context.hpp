#pragma once

#include "functions/check_function.hpp"
#include "grade/inputs.hpp"
#include "grade/reference.hpp"

namespace judge::grade {

/// A problem opened for judging. Every step of grading takes one, is thread-safe, and throws a ProblemFault
/// if one of the problem's own programs fails.
struct Context {
  /// Throws an Error if the problem cannot be judged. The session must outlive this.
  Context(Session& shared, Problem opened);

  Session& session;
  Problem problem;  ///< Only its time limit may change, where a package leaves that to be derived.
  const Toolbox tools;
  const Inputs inputs;
  const Reference reference;
  /// If the checker is one. The problem's checker is then its driver.
  std::optional<functions::CheckFunction> check_function;
};

}  // namespace judge::grade

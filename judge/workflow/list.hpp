#pragma once

#include <optional>
#include <string>
#include <vector>

#include "workflow/observer.hpp"
#include "workflow/outcome.hpp"

namespace judge::workflow {

struct ListedProblem {
  fs::path path;
  Problem problem;             ///< Only its name, if it could not be read.
  std::optional<Error> error;  ///< Why it could not.
};

struct ProblemList {
  std::vector<ListedProblem> problems;
  bool detailed = false;  ///< One problem was asked for, so its cases and solutions are of interest.

  const Error* first_error() const;
  Outcome outcome() const { return first_error() != nullptr ? Outcome::could_not_judge : Outcome::fine; }
};

/// Every problem in reach; or the problem, or the folder of problems, that the argument names.
ProblemList list_problems(const std::optional<std::string>& argument, Observer& observer);

}  // namespace judge::workflow

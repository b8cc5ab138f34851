#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grade/grader.hpp"
#include "input/violation.hpp"
#include "workflow/observer.hpp"
#include "workflow/outcome.hpp"

namespace judge::workflow {

struct InputToValidate {
  fs::path name;
  Blob text;
};

struct ValidatedInput {
  fs::path name;
  std::optional<input::Violation> violation;  ///< Its line is 0 if it comes from a validator program.
};

struct ValidateResult {
  std::string problem;
  std::vector<ValidatedInput> inputs;

  std::size_t invalid_count() const;
};

/// The file itself, or a folder's .in files in natural order. Throws an Error if there are none.
std::vector<InputToValidate> inputs_at(const fs::path& path);

/// Checks each input against the description, and then with the problem's validator programs.
ValidateResult validate_inputs(const grade::Grader& grader, const std::vector<InputToValidate>& inputs,
                               input::Layout layout, Observer& observer);

inline Outcome outcome_of(const ValidateResult& result) {
  return result.invalid_count() > 0 ? Outcome::found_failure : Outcome::fine;
}

}  // namespace judge::workflow

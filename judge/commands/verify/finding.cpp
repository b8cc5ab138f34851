#include "commands/verify/finding.hpp"

#include "base/text.hpp"
#include "grade/case_result.hpp"

namespace judge::commands::verify {

Finding finding_of(const Error& error, Severity severity, const std::string& test) {
  const auto* fault = dynamic_cast<const ProblemFault*>(&error);
  const std::string details =
      fault != nullptr ? clip(fault->errors, grade::FailureDetails::most_error_bytes) : error.excerpt;
  return {severity, test, error.what(), error.hint, details, error.where};
}

}  // namespace judge::commands::verify

#include "grade/case_result.hpp"

#include "base/text.hpp"

namespace judge::grade {

CaseResult result_of_fault(const std::string& case_name, const ProblemFault& fault, const Blob* input) {
  CaseResult result;
  result.name = case_name;
  result.verdict = Verdict::judge_error;
  result.message = printable(fault.what());
  result.hint = printable(fault.hint);
  FailureDetails details;
  if (input != nullptr) details.input = excerpt_of_start(*input);
  details.errors = printable(clip_tail(fault.errors, FailureDetails::most_error_bytes));
  result.details = std::make_shared<const FailureDetails>(std::move(details));
  return result;
}

}  // namespace judge::grade

#include "grade/case_result.hpp"

#include "base/text.hpp"

namespace judge::grade {

CaseResult result_of_fault(const std::string& case_name, const ProblemFault& fault, const Blob* input) {
  CaseResult result;
  result.name = case_name;
  result.verdict = Verdict::judge_error;
  result.message = printable(fault.what());
  result.hint = printable(fault.hint);
  Evidence evidence;
  if (input != nullptr) evidence.input = excerpt_of_start(*input);
  evidence.errors = printable(clip_tail(fault.errors, Evidence::most_error_bytes));
  result.evidence = std::make_shared<const Evidence>(std::move(evidence));
  return result;
}

}  // namespace judge::grade

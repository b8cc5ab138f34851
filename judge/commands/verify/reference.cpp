#include "commands/verify/reference.hpp"

#include <fmt/format.h>

namespace judge::commands::verify {
namespace {

grade::CaseResult grade_own_case(const grade::Context& context, const suite::ResultCache& result_cache,
                                 const grade::BuiltSolution& reference, const Case& test,
                                 const Hash& fingerprint) {
  const auto known =
      result_cache.recall(fingerprint, grade::time_limit_for(context.problem, reference, &test));
  if (known && !is_failure(known->verdict)) return *known;
  grade::Worker& worker = context.session.workers.first();
  return result_cache.grade(worker, reference, prepare_case(context, worker, test), {});
}

Finding contradiction(const grade::BuiltSolution& reference, const Case& test,
                      const grade::CaseResult& result) {
  const std::string what = result.verdict == Verdict::wrong_answer
                               ? "contradicts the written answer"
                               : fmt::format("gets {} and not the written answer", to_string(result.verdict));
  return {.severity = result.verdict == Verdict::judge_error ? Severity::fault : Severity::error,
          .test = test.name,
          .message = fmt::format("the reference {} {}: {}", reference.solution.name, what, result.message),
          .hint = result.hint,
          .where = test.where};
}

}  // namespace

Findings check_reference(const grade::Context& context, const suite::ResultCache& result_cache,
                         const CaseSummaries& summaries, const grade::BuiltSolution& reference,
                         std::size_t number, const suite::SolutionResult& judged) {
  Findings findings;
  bool is_unsteady = false;
  std::size_t judged_cases = 0;
  for (std::size_t index = 0; index < summaries.size() && reference.compiled(); ++index) {
    const Case& test = context.problem.cases[index];
    const std::size_t position = test.reference_only ? 0 : judged_cases++;
    if (summaries[index].fault) continue;
    const grade::CaseResult result =
        test.reference_only
            ? grade_own_case(context, result_cache, reference, test, summaries[index].fingerprints[number])
            : judged.cases[position];
    if (context.problem.policies.reference_passes_every_case && test.answer && is_failure(result.verdict))
      findings.push_back(contradiction(reference, test, result));
    if (result.new_answer && !std::exchange(is_unsteady, true)) {
      findings.push_back(
          {.test = test.name,
           .message = fmt::format("the reference {} is not deterministic: a second run printed "
                                  "another answer",
                                  reference.solution.name)});
    }
  }
  return findings;
}

}  // namespace judge::commands::verify

#include "commands/verify/case_summary.hpp"

#include "grade/fingerprint.hpp"
#include "suite/case_digest.hpp"

namespace judge::commands::verify {
namespace {

CaseSummary summarize_case(const grade::Context& context, grade::Worker& worker, const Case& test,
                           const std::vector<grade::BuiltSolution>& built_solutions,
                           const Inspection& inspect) {
  CaseSummary summary;
  try {
    const grade::ReadyCase ready = prepare_case(context, worker, test);
    summary.digest = suite::digest_of(context.problem, ready);
    if (ready.answer) summary.answer_size = ready.answer->size();
    for (const grade::BuiltSolution& built : built_solutions) {
      summary.fingerprints.push_back(built.compiled() ? grade::fingerprint(context, worker, built, ready)
                                                      : Hash());
    }
    if (inspect) summary.findings = inspect(worker, ready, summary.digest);
  } catch (const ProblemFault& fault) {
    summary.fault = fault;
    summary.findings = {finding_of(fault, Severity::fault, test.name)};
  }
  return summary;
}

}  // namespace

CaseSummaries summarize_cases(const grade::Context& context,
                              const std::vector<grade::BuiltSolution>& built_solutions,
                              const Inspection& inspect, Observer& observer) {
  const std::vector<Case>& cases = context.problem.cases;
  CaseSummaries summaries(cases.size());
  context.session.workers.for_each(cases.size(), [&](grade::Worker& worker, std::size_t index) {
    observer.progress("checking " + cases[index].name, index, cases.size());
    summaries[index] = summarize_case(context, worker, cases[index], built_solutions, inspect);
  });
  return summaries;
}

}  // namespace judge::commands::verify

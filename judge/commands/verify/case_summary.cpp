#include "commands/verify/case_summary.hpp"

#include "grade/fingerprint.hpp"
#include "suite/case_digest.hpp"

namespace judge::commands::verify {
namespace {

SurveyedCase survey_case(const grade::Context& context, grade::Worker& worker, const Case& test,
                         const std::vector<grade::BuiltSolution>& built_solutions,
                         const Inspection& inspect) {
  SurveyedCase surveyed;
  try {
    const grade::ReadyCase ready = prepare_case(context, worker, test);
    surveyed.pin = suite::pin_of(context.problem, ready);
    if (ready.answer) surveyed.answer_size = ready.answer->size();
    for (const grade::BuiltSolution& built : built_solutions) {
      surveyed.fingerprints.push_back(built.compiled() ? grade::fingerprint(context, worker, built, ready)
                                                       : Hash());
    }
    if (inspect) surveyed.findings = inspect(worker, ready, surveyed.pin);
  } catch (const ProblemFault& fault) {
    surveyed.fault = fault;
    surveyed.findings = {finding_of(fault, Severity::fault, test.name)};
  }
  return surveyed;
}

}  // namespace

Survey survey_cases(const grade::Context& context, const std::vector<grade::BuiltSolution>& built_solutions,
                    const Inspection& inspect, Observer& observer) {
  const std::vector<Case>& cases = context.problem.cases;
  Survey survey(cases.size());
  context.session.workers.for_each(cases.size(), [&](grade::Worker& worker, std::size_t index) {
    observer.progress("checking " + cases[index].name, index, cases.size());
    survey[index] = survey_case(context, worker, cases[index], built_solutions, inspect);
  });
  return survey;
}

}  // namespace judge::commands::verify

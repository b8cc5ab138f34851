#include "commands/verify/case_summary.hpp"

#include "suite/case_digest.hpp"

namespace judge::commands::verify {
namespace {

SurveyedCase survey_case(const grade::Grader& grader, grade::Worker& worker, const Case& test,
                         const std::vector<grade::BuiltSolution>& built_solutions,
                         const Inspection& inspect) {
  SurveyedCase surveyed;
  try {
    const grade::ReadyCase ready = grader.prepare(worker, test);
    surveyed.pin = suite::pin_of(grader.problem(), ready);
    if (ready.answer) surveyed.answer_size = ready.answer->size();
    for (const grade::BuiltSolution& built : built_solutions) {
      surveyed.fingerprints.push_back(built.compiled() ? grader.fingerprint(worker, built, ready) : Hash());
    }
    if (inspect) surveyed.findings = inspect(worker, ready, surveyed.pin);
  } catch (const ProblemFault& fault) {
    surveyed.fault = fault;
    surveyed.findings = {finding_of(fault, Severity::fault, test.name)};
  }
  return surveyed;
}

}  // namespace

Survey survey_cases(const grade::Grader& grader, const std::vector<grade::BuiltSolution>& built_solutions,
                    const Inspection& inspect, Observer& observer) {
  const std::vector<Case>& cases = grader.problem().cases;
  Survey survey(cases.size());
  grader.session().workers.for_each(cases.size(), [&](grade::Worker& worker, std::size_t index) {
    observer.progress("checking " + cases[index].name, index, cases.size());
    survey[index] = survey_case(grader, worker, cases[index], built_solutions, inspect);
  });
  return survey;
}

}  // namespace judge::commands::verify

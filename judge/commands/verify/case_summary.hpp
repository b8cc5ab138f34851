#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "base/observer.hpp"
#include "commands/verify/finding.hpp"
#include "formats/lock.hpp"
#include "grade/grade_case.hpp"

namespace judge::commands::verify {

/// What is kept of a case once its texts have been let go.
struct SurveyedCase {
  std::optional<ProblemFault> fault;  ///< Why it has no input or answer. Then nothing else is known.
  formats::Pin pin;
  std::optional<std::uint64_t> answer_size;
  std::vector<Hash> fingerprints;  ///< By solution.
  Findings findings;
};

using Survey = std::vector<SurveyedCase>;  ///< In the order of the problem's cases.
using Inspection = std::function<Findings(grade::Worker&, const grade::ReadyCase&, const formats::Pin&)>;

/// Prepares every case, on all workers, and shows it to `inspect`, which may be empty.
Survey survey_cases(const grade::Context& context, const std::vector<grade::BuiltSolution>& built_solutions,
                    const Inspection& inspect, Observer& observer);

}  // namespace judge::commands::verify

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
struct CaseSummary {
  std::optional<ProblemFault> fault;  ///< Why it has no input or answer. Then nothing else is known.
  formats::CaseDigest digest;
  std::optional<std::uint64_t> answer_size;
  std::vector<Hash> fingerprints;  ///< By solution.
  Findings findings;
};

using CaseSummaries = std::vector<CaseSummary>;  ///< In the order of the problem's cases.
using Inspection =
    std::function<Findings(grade::Worker&, const grade::ReadyCase&, const formats::CaseDigest&)>;

/// Prepares every case, on all workers, and shows it to `inspect`, which may be empty.
CaseSummaries summarize_cases(const grade::Context& context,
                              const std::vector<grade::BuiltSolution>& built_solutions,
                              const Inspection& inspect, Observer& observer);

}  // namespace judge::commands::verify

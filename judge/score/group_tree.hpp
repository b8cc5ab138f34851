#pragma once

#include "score/score.hpp"

namespace judge::score {

/// Whether `group` is `ancestor` or lies below it.
bool lies_within(const Problem& problem, std::size_t group, std::size_t ancestor);
/// Whether a group with these rules is sure to fail once one of its children has.
bool fails_with_any_child(const GraderRules& rules);

/// The total under ScoringScheme::graders.
Score score_by_graders(const Problem& problem, const std::vector<CaseOutcome>& outcomes,
                       const RunGrader& run_grader);

}  // namespace judge::score

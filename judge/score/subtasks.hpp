#pragma once

#include "score/score.hpp"

namespace judge::score {

bool is_subtask(const Group& group);
/// It has a name such as "samples", and no points.
bool is_sample_group(const Group& group);
/// The groups that this one depends on, directly or not, in the problem's order.
std::vector<std::size_t> prerequisites_of(const Problem& problem, std::size_t group);

/// The total under ScoringScheme::subtasks.
Score score_by_subtasks(const Problem& problem, const std::vector<CaseOutcome>& outcomes);

}  // namespace judge::score

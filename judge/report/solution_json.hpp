#pragma once

#include <string>

#include "report/json.hpp"
#include "suite/solution_result.hpp"

namespace judge::report {

/// One element of `results`.
Json to_json(const suite::SolutionResult& judged);
/// The reverse, for `merge`. Throws a nlohmann exception or an Error if the shape is wrong.
suite::SolutionResult solution_from_json(const Json& json);

/// "70", "70/100" or, without a score, nothing.
std::string score_text(std::optional<double> score, std::optional<double> max_score);

}  // namespace judge::report

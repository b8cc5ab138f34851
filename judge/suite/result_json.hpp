#pragma once

#include "suite/json.hpp"
#include "suite/solution_result.hpp"

/// Results as reports, shards and the cache all hold them.
namespace judge::suite {

void map_fields(Fields& fields, grade::CaseResult& result);
void map_fields(Fields& fields, SolutionResult& judged);

}  // namespace judge::suite

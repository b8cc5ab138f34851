#pragma once

#include <string>
#include <vector>

#include "grade/case_result.hpp"
#include "report/json.hpp"

namespace judge::report::html {

/// Each case's time as a share of its limit: a dot if it passed, a cross if it failed.
std::string time_strip(const std::vector<grade::CaseResult>& cases);
/// One of `profile`'s curves, on logarithmic axes, with the time limit.
std::string growth_plot(const Json& curve, double limit_ms);

}  // namespace judge::report::html

#pragma once

#include <string>
#include <vector>

#include "report/document.hpp"

namespace judge::report::html {

/// Each case's time as a share of its limit: a dot if it passed, a cross if it failed.
std::string time_strip(const std::vector<grade::CaseResult>& cases);
/// On logarithmic axes, with the time limit.
std::string growth_plot(const TimePlot& plot);

}  // namespace judge::report::html

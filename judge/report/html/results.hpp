#pragma once

#include <string>

#include "report/json.hpp"

namespace judge::report::html {

/// For each problem in `results`: its solutions, their verdicts case by case, and their failures.
std::string results_sections(const Json& results);

}  // namespace judge::report::html

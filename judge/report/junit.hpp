#pragma once

#include <string>

#include "report/json.hpp"

namespace judge::report {

/// Any command's JSON report as JUnit XML.
std::string junit_of(const Json& report);

}  // namespace judge::report

#pragma once

#include <string>

#include "report/json.hpp"

namespace judge::report {

/// Any command's JSON report as one page that loads nothing and runs no script.
std::string html_of(const Json& report);

}  // namespace judge::report

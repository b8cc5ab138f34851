#pragma once

#include "base/observer.hpp"
#include "grade/grade_case.hpp"

namespace judge::commands::exporting {

/// The problem's solutions as PackageContents wants them. Those that could not work on another judge are
/// left out and named in `warnings`. One whose expectation does not settle its folder is judged to find it.
std::vector<Solution> solutions_for_export(grade::Context& context, std::vector<Warning>& warnings,
                                           Observer& observer);

}  // namespace judge::commands::exporting

#pragma once

#include "base/observer.hpp"
#include "grade/grade_case.hpp"

namespace judge::commands::exporting {

/// The problem's cases as PackageContents wants them: generated, answered and in strict layout. Throws if
/// an input is invalid or has no answer.
std::vector<Case> cases_for_export(const grade::Context& context, Observer& observer);

/// As PackageContents::conditioned.
std::map<std::string, const input::Description*> conditioned_descriptions(const grade::Context& context);

}  // namespace judge::commands::exporting

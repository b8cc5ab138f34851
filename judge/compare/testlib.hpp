#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compare/builtin.hpp"
#include "compare/cursor.hpp"

namespace judge::compare {

std::vector<std::string> testlib_checker_names();
/// Judges as the standard testlib checker of that name does.
CheckResult check_as_testlib(std::string_view name, Cursor expected, Cursor actual);

}  // namespace judge::compare

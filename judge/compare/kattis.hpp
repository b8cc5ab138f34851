#pragma once

#include <string>
#include <vector>

#include "compare/builtin.hpp"
#include "compare/cursor.hpp"

namespace judge::compare {

/// Judges as the default output validator of the Kattis package format does, given its flags.
CheckResult check_as_kattis(const std::vector<std::string>& flags, const Cursor& expected,
                            const Cursor& actual);

}  // namespace judge::compare

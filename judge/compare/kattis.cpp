#include "compare/kattis.hpp"

#include <fmt/format.h>

#include "compare/comparison.hpp"
#include "compare/explain.hpp"
#include "compare/token.hpp"

namespace judge::compare {

CheckResult check_as_kattis(const std::vector<std::string>& flags, const Cursor& expected,
                            const Cursor& actual) {
  Rules rules{.ignore_case = true, .dialect = Dialect::kattis};
  Tolerance tolerance;
  for (std::size_t index = 0; index < flags.size(); ++index) {
    const std::string& flag = flags[index];
    const bool absolute = flag == "float_absolute_tolerance" || flag == "float_tolerance";
    const bool relative = flag == "float_relative_tolerance" || flag == "float_tolerance";
    if (flag == "case_sensitive") {
      rules.ignore_case = false;
    } else if (flag == "space_change_sensitive") {
      rules.spacing = Spacing::exact;
    } else if (absolute || relative) {
      const auto value = ++index < flags.size() ? read_number(flags[index]) : std::nullopt;
      if (!value)
        return CheckResult::failure(fmt::format("the validator flag {} needs a number after it", flag));
      if (absolute) tolerance.absolute = *value;
      if (relative) tolerance.relative = *value;
    } else {
      return CheckResult::failure(fmt::format("the default validator has no flag {}", quote(flag)));
    }
  }
  if (tolerance.absolute >= 0 || tolerance.relative >= 0) rules.tolerance = tolerance;
  return CheckResult::of(find_difference({expected, actual, rules}, Hints::wanted));
}

}  // namespace judge::compare

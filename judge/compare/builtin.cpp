#include "compare/builtin.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "compare/explain.hpp"
#include "compare/kattis.hpp"
#include "compare/testlib.hpp"

namespace judge::compare {

CheckResult CheckResult::of(std::optional<Difference> difference) {
  if (!difference) return {};
  return {Outcome::wrong, difference->message, std::move(difference)};
}

CheckResult CheckResult::failure(std::string message) { return {Outcome::failure, std::move(message)}; }

std::vector<std::string> builtin_checker_names() {
  std::vector<std::string> names = testlib_checker_names();
  names.insert(names.begin(), "kattis");
  return names;
}

bool is_builtin_checker(std::string_view name) {
  const std::vector<std::string> names = builtin_checker_names();
  return std::find(names.begin(), names.end(), name) != names.end();
}

CheckResult run_builtin_checker(std::string_view name, const std::vector<std::string>& arguments,
                                const Blob& expected, const Blob& actual) {
  if (!is_builtin_checker(name)) {
    throw Error(fmt::format("there is no built-in checker named {}", quote(name)),
                "the built-in checkers are " + join(builtin_checker_names(), ", "));
  }
  const Blob::View answer = expected.view();
  const Blob::View output = actual.view();
  CheckResult result = name == "kattis" ? check_as_kattis(arguments, Cursor(answer), Cursor(output))
                                        : check_as_testlib(name, Cursor(answer), Cursor(output));
  expected.check_unchanged();
  actual.check_unchanged();
  return result;
}

}  // namespace judge::compare

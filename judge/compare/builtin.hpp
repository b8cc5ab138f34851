#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/blob.hpp"
#include "compare/difference.hpp"

namespace judge::compare {

enum class Outcome {
  accepted,
  wrong,    ///< A presentation error too.
  failure,  ///< The answer file or the checker's arguments are at fault.
};

struct CheckResult {
  Outcome outcome = Outcome::accepted;
  std::string message;  ///< Empty when accepted.
  std::optional<Difference> difference;

  static CheckResult of(std::optional<Difference> difference);  ///< Accepted if there is none.
  static CheckResult failure(std::string message);
};

/// "kattis", for that format's default validator, and testlib's standard checkers: "wcmp", "rcmp6", ...
std::vector<std::string> builtin_checker_names();
bool is_builtin_checker(std::string_view name);

/// Judges as the named checker would. Only "kattis" reads `arguments`. Throws an Error for an unknown name.
CheckResult run_builtin_checker(std::string_view name, const std::vector<std::string>& arguments,
                                const Blob& expected, const Blob& actual);

}  // namespace judge::compare

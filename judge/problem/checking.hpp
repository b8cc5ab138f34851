#pragma once

#include <span>
#include <variant>

#include "problem/tool.hpp"

namespace judge {

/// By Problem::comparison.
struct Comparison {};

struct BuiltinChecker {
  std::string name;  ///< "kattis" for its default validator, or a standard testlib name such as "wcmp".
};

struct CheckerPrograms {
  std::vector<Tool> tools;  ///< All must accept.
};

/// How an output is judged.
using Checking = std::variant<Comparison, BuiltinChecker, CheckerPrograms>;

inline bool has_checker(const Checking& checking) { return !std::holds_alternative<Comparison>(checking); }

/// Empty unless it is a BuiltinChecker.
inline std::string builtin_name(const Checking& checking) {
  const auto* builtin = std::get_if<BuiltinChecker>(&checking);
  return builtin == nullptr ? "" : builtin->name;
}

inline std::span<const Tool> checker_programs(const Checking& checking) {
  const auto* programs = std::get_if<CheckerPrograms>(&checking);
  return programs == nullptr ? std::span<const Tool>() : programs->tools;
}

/// Whether the checker is a Python or C++ file that holds just a function `check(..., out)`.
bool is_check_function(const Checking& checking);

}  // namespace judge

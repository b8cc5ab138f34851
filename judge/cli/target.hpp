#pragma once

#include <string>
#include <vector>

#include "cli/invocation.hpp"
#include "cli/overrides.hpp"
#include "problem/problem.hpp"

namespace judge::cli {

/// The problem that a command works on, with the options' overrides applied.
struct Target {
  Problem problem;
  std::vector<std::string> problem_words;  ///< The PROBLEM operand as typed, if there was one.
  std::vector<std::string> operands;       ///< Those after it.
  fs::path source;                         ///< The solution that told the problem, if one did.
};

/// What follows the optional PROBLEM.
struct Operands {
  std::size_t fewest = 0;
  std::size_t most = 0;
  bool start_with_solution = false;  ///< Whose folder then tells the problem.
};

/// Splits "[PROBLEM] REST...", opens the problem and shows its warnings. Where no solution follows, a source
/// may stand for PROBLEM. Where one should and does not, it is the only one that there is.
Target open_target(Invocation& invocation, const Operands& rest);
/// The solution that an operand names, in the language of --lang.
Solution solution_of(const Invocation& invocation, const Problem& problem, const std::string& operand);
/// The same for all of the target's operands, where a folder stands for the solutions in it.
std::vector<Solution> solutions_of(Invocation& invocation, const Target& target);
/// Whether it is a file that is named like an input or an answer, and is no program.
bool is_test_data(const fs::path& file);

}  // namespace judge::cli

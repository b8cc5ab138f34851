#pragma once

#include "grade/execution.hpp"
#include "grade/ready_case.hpp"
#include "grade/toolbox.hpp"
#include "program/crash.hpp"

namespace judge::grade {

/// An output and what it is judged against.
struct Check {
  const ReadyCase& ready;
  Blob output;
  Blob answer;
  compare::Options options;
  RunOptions run_options;
};

/// By the problem's checkers, else its built-in one, else the comparison. Throws a ProblemFault.
CaseOutcome check_output(const Context& context, Worker& worker, const Check& check);

/// Set if a tool's exit code is that of a crash, though it looks like a verdict.
std::optional<program::Crash> uncaught_exception(const program::Program& program,
                                                 const process::Result& result);

/// Throws a ProblemFault for an uncaught exception.
void rule_out_crash(const program::Program& program, const std::string& title, const process::Result& result);

}  // namespace judge::grade

#pragma once

#include "grade/execution.hpp"
#include "grade/ready_case.hpp"
#include "problem/problem.hpp"

/// How a solution gets its input and hands back its output: standard streams, the problem's named files, or
/// the file in OUTPUT_PATH that HackerRank's stubs write to.
namespace judge::grade {

void set_up_io(process::Command& command, const NamedFiles& io, const ReadyCase& ready, const Blob& input);
/// Sets the execution's output, and gives WA if a named file is missing.
void fetch_output(Execution& execution, const NamedFiles& io);

/// Sets the hint of a failure if the solution and the problem seem to differ on files or standard streams.
void suggest_named_files(CaseOutcome& outcome, const BuiltSolution& built, const Execution& execution,
                         const NamedFiles& io);

}  // namespace judge::grade

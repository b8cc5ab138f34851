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
/// The case's further files for the working folder.
process::Files extra_files_of(const ReadyCase& ready);

/// For a failure with no output: hints at --io if the source names files that the problem does not.
void suggest_named_files(CaseOutcome& outcome, const program::Source& source, const NamedFiles& io);

}  // namespace judge::grade

#pragma once

#include "grade/case_result.hpp"
#include "report/terminal.hpp"

namespace judge::report {

/// The message, the hint and the details of a case that did not pass, indented: its input, expected beside
/// actual with the difference marked, the dialogue and the end of standard error.
void print_failure(Terminal& terminal, const grade::CaseResult& result);
/// A titled block of printable lines, clipped to its last `most_lines`.
void print_block(Terminal& terminal, std::string_view title, std::string_view text, std::size_t most_lines);
/// The start of a compiler's log.
void print_log(Terminal& terminal, std::string_view log);
/// "rerun: judge submit ...", never wrapped, so that it can be pasted.
void print_command(Terminal& terminal, std::string_view label, std::string_view command);

}  // namespace judge::report

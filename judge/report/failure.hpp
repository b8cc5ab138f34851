#pragma once

#include <optional>

#include "grade/case_result.hpp"
#include "report/terminal.hpp"

namespace judge::report {

/// The message, the hint and the details of a case that did not pass, indented: its input, expected beside
/// actual with the difference marked, the dialogue and the end of standard error. If the failing sub-test is
/// known, they are its own. With `rows`, it shows less of each text until it fits that many rows of the
/// screen.
void print_failure(Terminal& terminal, const grade::CaseResult& result, std::optional<std::size_t> rows = {});
/// The start of a compiler's log.
void print_log(Terminal& terminal, std::string_view log, std::optional<std::size_t> rows = {});
/// "rerun: judge submit ...", never wrapped, so that it can be pasted.
void print_command(Terminal& terminal, std::string_view label, std::string_view command);

/// At most `count` lines of it, around its mark.
grade::Excerpt few_lines_of(grade::Excerpt excerpt, std::size_t count);
/// How many rows of the screen a line takes.
std::size_t rows_of(const Terminal& terminal, std::string_view line);
/// ", sub-test 5 of 12", or nothing.
std::string subtest_suffix(const grade::CaseResult& result);

}  // namespace judge::report

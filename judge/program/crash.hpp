#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "program/program.hpp"

namespace judge::program {

/// Why a program ended abnormally, in its author's terms.
struct Crash {
  std::string cause;        ///< "index 5 is outside a vector of size 5"
  Location where;           ///< The innermost place in the user's files, if one is known.
  std::string source_line;  ///< The text at that place, without its indentation.
};

/// Finds a sanitizer's report, an exception or a panic in what a failed run wrote to standard error.
/// That may be clipped in the middle, but needs its end.
std::optional<Crash> explain_crash(const Program& program, std::string_view errors);
/// "a.cpp:14: index 5 is outside a vector of size 5", then the source line, indented.
std::string to_string(const Crash& crash);

/// What the program itself wrote, if a sanitizer's report follows that. The start may have been clipped.
std::string_view before_sanitizer_report(std::string_view errors);

/// Whether a failed run's runtime gave up for lack of memory, which is MLE whatever the peak was.
bool ran_out_of_memory(const Program& program, std::string_view errors);

/// The limits under which a program that keeps to the given ones can run. Wider only for debug builds.
Duration widened_for_debugging(const Program& program, Duration time_limit);
ByteSize widened_for_debugging(const Program& program, ByteSize memory_limit);

}  // namespace judge::program

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge::program {

using Lines = std::vector<std::string_view>;

/// A place in a stack trace, as the runtime spelled it.
struct Frame {
  std::string path;
  int line = 0;
};

/// What a runtime reported of a crash.
struct CrashReport {
  std::string cause;
  std::vector<Frame> frames;  ///< Innermost first.
};

std::optional<CrashReport> read_c_crash(const Lines& lines);
std::optional<CrashReport> read_python_crash(const Lines& lines);
std::optional<CrashReport> read_jvm_crash(const Lines& lines);
std::optional<CrashReport> read_rust_crash(const Lines& lines);
std::optional<CrashReport> read_go_crash(const Lines& lines);
std::optional<CrashReport> read_javascript_crash(const Lines& lines);
std::optional<CrashReport> read_csharp_crash(const Lines& lines);
std::optional<CrashReport> read_perl_crash(const Lines& lines);
std::optional<CrashReport> read_shell_crash(const Lines& lines);

/// What follows the first `label`, or nothing if there is none.
std::string_view text_after(std::string_view text, std::string_view label);
/// What comes before the first `label`, or all.
std::string_view text_before(std::string_view text, std::string_view label);
bool mentions(std::string_view text, std::string_view part);
/// Reads "path:12" with anything after it. The line is 0 if the text is no such place.
Frame frame_at(std::string_view place);
int leading_number(std::string_view text);

}  // namespace judge::program

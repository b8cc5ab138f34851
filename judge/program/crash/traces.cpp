#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "program/crash/report.hpp"

namespace judge::program {
namespace {

using Tail = std::span<const std::string_view>;

/// The lines from the last that fits, which is the runtime's and not the program's own. Empty if none does.
template <typename Fits>
Tail from_last(const Lines& lines, Fits fits) {
  const auto found = std::find_if(lines.rbegin(), lines.rend(), fits);
  return found == lines.rend() ? Tail() : Tail(found.base() - 1, lines.end());
}

Frame python_frame(std::string_view line) {
  return {std::string(text_before(text_after(line, "File \""), "\", line ")),
          leading_number(text_after(line, "\", line "))};
}

/// From "at f (/path/a.js:3:5)" or "at /path/a.js:3:5".
Frame frame_after_at(std::string_view line) {
  line = text_after(line, "at ");
  return frame_at(line.ends_with(')') && mentions(line, " (") ? text_after(line, " (") : line);
}

bool is_at_line(std::string_view line) { return trim(line).starts_with("at ") && !line.starts_with("at "); }

}  // namespace

std::optional<CrashReport> read_python_crash(const Lines& lines) {
  const Tail trace =
      from_last(lines, [](auto line) { return mentions(line, "Traceback (most recent call last)"); });
  CrashReport report;
  for (const std::string_view line : trace.subspan(trace.empty() ? 0 : 1)) {
    if (line.starts_with("  File \"")) report.frames.insert(report.frames.begin(), python_frame(line));
    if (line.starts_with(' ') || line.empty() || report.frames.empty() || line.starts_with('[')) continue;
    report.cause = line;
    return report;
  }
  return std::nullopt;
}

std::optional<CrashReport> read_jvm_crash(const Lines& lines) {
  const Tail trace = from_last(lines, [](auto line) {
    return mentions(line, "Exception in thread \"") || line.starts_with("Caused by: ");
  });
  if (trace.empty()) return std::nullopt;
  const std::string_view thrown = text_after(trace[0], trace[0].starts_with("Caused by: ") ? ": " : "\" ");
  const std::size_t package = text_before(thrown, ":").rfind('.') + 1;
  CrashReport report{std::string(thrown.substr(package))};
  for (const std::string_view line : trace) {
    if (is_at_line(line) && !mentions(line, "java.base/"))
      report.frames.push_back(frame_at(text_after(line, "(")));
  }
  return report;
}

std::optional<CrashReport> read_rust_crash(const Lines& lines) {
  if (!from_last(lines, [](auto line) { return line.ends_with("has overflowed its stack"); }).empty()) {
    return CrashReport{"the stack overflows: the recursion is endless or too deep"};
  }
  // A panic in a thread is followed by one in whoever joins it.
  const auto panic = std::ranges::find_if(lines, [](auto line) { return mentions(line, " panicked at "); });
  if (panic == lines.end()) return std::nullopt;
  const std::string_view said = text_after(*panic, " panicked at ");
  CrashReport report;
  if (said.starts_with('\'')) {  // Before Rust 1.73: 'message', a.rs:3:5
    const std::size_t end = said.rfind("', ");
    report.cause = said.substr(1, end - 1);
    const auto ending = std::find_if(
        panic, lines.end(), [](auto line) { return mentions(line, "', ") && mentions(line, ".rs:"); });
    if (ending != lines.end()) report.frames.push_back(frame_at(ending->substr(ending->rfind("', ") + 3)));
  } else {
    report = {panic + 1 == lines.end() ? "panic" : std::string(panic[1]), {frame_at(said)}};
  }
  for (const std::string_view line : Tail(panic, lines.end())) {
    if (is_at_line(line)) report.frames.push_back(frame_at(text_after(line, "at ")));
  }
  return report;
}

std::optional<CrashReport> read_go_crash(const Lines& lines) {
  const Tail trace = from_last(
      lines, [](auto line) { return line.starts_with("panic: ") || line.starts_with("fatal error: "); });
  if (trace.empty()) return std::nullopt;
  CrashReport report{replace_all(text_after(trace[0], ": "), "runtime error: ", "")};
  for (const std::string_view line : trace) {
    if (line.starts_with('\t')) report.frames.push_back(frame_at(trim(line)));
  }
  return report;
}

std::optional<CrashReport> read_javascript_crash(const Lines& lines) {
  const Tail trace = from_last(lines, [](auto line) {
    const std::string_view name = text_before(text_before(line, ":"), " [");
    return name.ends_with("Error") && !mentions(name, " ");
  });
  if (trace.empty()) return std::nullopt;
  CrashReport report{std::string(trace[0])};
  for (const std::string_view line : trace) {
    if (is_at_line(line)) report.frames.push_back(frame_after_at(line));
  }
  if (std::ranges::none_of(report.frames, [](const Frame& frame) { return frame.line > 0; }))
    return std::nullopt;
  return report;
}

// .NET ends a frame with "in PATH:line 3", and Mono with "in PATH:3".
std::optional<CrashReport> read_csharp_crash(const Lines& lines) {
  if (!from_last(lines, [](auto line) { return line.starts_with("Stack overflow"); }).empty())
    return CrashReport{"the stack overflows: the recursion is endless or too deep"};
  const Tail trace = from_last(lines, [](auto line) {
    return mentions(line, "Unhandled exception. ") || mentions(line, "FATAL UNHANDLED EXCEPTION: ");
  });
  if (trace.empty()) return std::nullopt;
  const std::string_view thrown =
      text_after(trace[0], mentions(trace[0], "FATAL") ? "EXCEPTION: " : "exception. ");
  CrashReport report{std::string(thrown.substr(text_before(thrown, ":").rfind('.') + 1))};
  for (const std::string_view line : trace) {
    if (is_at_line(line))
      report.frames.push_back(frame_at(replace_all(text_after(line, " in "), ":line ", ":")));
  }
  return report;
}

std::optional<CrashReport> read_perl_crash(const Lines& lines) {
  if (lines.empty()) return std::nullopt;
  const std::string_view last = lines.back();
  // Under a function's driver, the file is named without its folder.
  const std::size_t at = std::min(last.find(" at /"), last.rfind(" at ", last.find(".pl line ")));
  if (at == std::string_view::npos) return std::nullopt;
  const std::string_view place = last.substr(at + 4);
  if (!place.starts_with('/') && place.find(".pl line ") == std::string_view::npos) return std::nullopt;
  return CrashReport{
      std::string(last.substr(0, at)),
      {{std::string(text_before(place, " line ")), leading_number(text_after(place, " line "))}}};
}

// "PATH: 3: Syntax error: ..." from dash, and "PATH: line 3: syntax error ..." from bash.
std::optional<CrashReport> read_shell_crash(const Lines& lines) {
  for (const std::string_view line : lines) {
    const std::string_view rest = text_after(line, ": ");
    const std::string_view place = rest.starts_with("line ") ? text_after(rest, " ") : rest;
    const std::string_view cause = text_after(place, ": ");
    const bool is_fatal = cause.starts_with("Syntax error") || cause.starts_with("syntax error") ||
                          cause.starts_with("unexpected EOF");
    if (line.starts_with('/') && is_fatal && leading_number(place) > 0)
      return CrashReport{std::string(cause), {{std::string(text_before(line, ": ")), leading_number(place)}}};
  }
  return std::nullopt;
}

}  // namespace judge::program

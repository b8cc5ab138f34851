#include "program/crash.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "program/crash/report.hpp"

namespace judge::program {
namespace {

std::optional<CrashReport> read_crash(Family family, const Lines& lines) {
  switch (family) {
    case Family::c:
      return read_c_crash(lines);
    case Family::other:
      if (auto report = read_shell_crash(lines)) return report;
      return read_c_crash(lines);
    case Family::java:
    case Family::kotlin:
      return read_jvm_crash(lines);
    case Family::python:
      return read_python_crash(lines);
    case Family::rust:
      return read_rust_crash(lines);
    case Family::go:
      return read_go_crash(lines);
    case Family::perl:
      return read_perl_crash(lines);
    case Family::javascript:
      return read_javascript_crash(lines);
    case Family::csharp:
      return read_csharp_crash(lines);
  }
  return std::nullopt;
}

std::optional<fs::path> users_file(const Program& program, const Frame& frame) {
  if (frame.line <= 0) return std::nullopt;
  if (program.family != Family::java && program.family != Family::kotlin)
    return origin_of(program.origins, frame.path);
  // The JVM knows only the last part of a file's path.
  for (const auto& [name, origin] : program.origins) {
    if (fs::path(name).filename() == frame.path) return origin;
  }
  return std::nullopt;
}

/// Nothing if the file has no such line, as with the lines of a driver that was put around it.
std::optional<std::string> line_of(const fs::path& file, int number) {
  try {
    const std::string text = read_text(file);
    const Lines lines = split_lines(text);
    if (static_cast<std::size_t>(number) > lines.size()) return std::nullopt;
    return printable(clip(trim(lines[static_cast<std::size_t>(number) - 1]), 160));
  } catch (const Error&) {
    return std::nullopt;
  }
}

bool is_sanitized(const Program& program) { return program.debug && program.family == Family::c; }

}  // namespace

std::optional<Crash> explain_crash(const Program& program, std::string_view errors) {
  const std::optional<CrashReport> report = read_crash(program.family, split_lines(errors));
  if (!report) return std::nullopt;
  Crash crash{.cause = printable(clip(report->cause, 300))};
  for (const Frame& frame : report->frames) {
    const std::optional<fs::path> file = users_file(program, frame);

    if (std::optional<std::string> text = file ? line_of(*file, frame.line) : std::nullopt) {
      crash.where = {*file, frame.line};
      crash.source_line = std::move(*text);
      break;
    }
  }
  return crash;
}

std::string to_string(const Crash& crash) {
  if (crash.where.file.empty()) return crash.cause;
  return fmt::format("{}:{}: {}\n    {}", printable(display_path(crash.where.file).string()),
                     crash.where.line, crash.cause, crash.source_line);
}

std::string_view before_sanitizer_report(std::string_view errors) {
  if (!mentions(errors, "==ABORTING\n") && !mentions(errors, "\n    #0 0x")) return errors;
  std::size_t start =
      std::min(errors.find("AddressSanitizer:DEADLYSIGNAL"), errors.find(std::string(65, '=') + "\n=="));
  // The checked library and UndefinedBehaviorSanitizer open with the place.
  for (const std::string_view after_place : {":\nIn function:\n", ": runtime error: "}) {
    if (const std::size_t found = errors.find(after_place); found < start)
      start = errors.rfind('\n', found) + 1;
  }
  return errors.substr(0, start == std::string_view::npos ? 0 : start);
}

bool ran_out_of_memory(const Program& program, std::string_view errors) {
  constexpr std::array<std::pair<Family, std::string_view>, 17> signs = {{
      {Family::c, "throwing an instance of 'std::bad_alloc'"},
      {Family::c, "AddressSanitizer: out of memory"},
      {Family::c, "AddressSanitizer: allocator is out of memory"},
      {Family::other, "throwing an instance of 'std::bad_alloc'"},
      {Family::java, "java.lang.OutOfMemoryError"},
      {Family::kotlin, "java.lang.OutOfMemoryError"},
      {Family::python, "\nMemoryError"},
      {Family::python, "ArrayMemoryError: "},
      {Family::rust, "memory allocation of "},
      {Family::go, "runtime: out of memory"},
      {Family::go, "fatal error: out of memory"},
      {Family::perl, "Out of memory"},
      {Family::csharp, "OutOfMemoryException"},
      {Family::csharp, "Out of memory."},
      {Family::javascript, "JavaScript heap out of memory"},
      {Family::javascript, "Array buffer allocation failed"},
      {Family::javascript, "Fatal JavaScript invalid size error"},
  }};
  return std::ranges::any_of(
      signs, [&](const auto& sign) { return sign.first == program.family && mentions(errors, sign.second); });
}

Duration widened_for_debugging(const Program& program, Duration time_limit) {
  return program.debug ? time_limit * 10 + std::chrono::seconds(2) : time_limit;
}

// AddressSanitizer pads each allocation, shadows all memory and holds on to what was freed.
ByteSize widened_for_debugging(const Program& program, ByteSize memory_limit) {
  return is_sanitized(program) ? ByteSize{memory_limit.bytes * 2 + ByteSize::mebibytes(256).bytes}
                               : memory_limit;
}

}  // namespace judge::program

#include <fmt/format.h>

#include <array>
#include <utility>

#include "base/text.hpp"
#include "program/crash/report.hpp"

namespace judge::program {
namespace {

/// "vector", from the first container that the checked library names.
std::string container_in(std::string_view text) {
  const std::string_view name = text_before(text_after(text, "std::__debug::"), "<");
  return name.empty() || name.size() > 24 ? "container" : std::string(name);
}

/// The library wraps its complaint over lines, up to an empty one.
std::string complaint_in(std::string_view text) {
  std::vector<std::string> words;
  for (const std::string_view word : split_words(text_before(text_after(text, "\nError: "), "\n\n"))) {
    words.emplace_back(word);
  }
  std::string complaint = join(words, " ");
  if (complaint.ends_with('.')) complaint.pop_back();
  return complaint;
}

std::string checked_library_cause(std::string_view text) {
  if (!mentions(text, "In function:") && !mentions(text, "Objects involved in the operation")) return {};
  std::string complaint = complaint_in(text);
  const std::string container = container_in(text);
  const char* article = container == "array" || container.starts_with("un") ? "an" : "a";
  if (const std::string_view index = text_after(complaint, "out-of-bounds index "); !index.empty()) {
    return fmt::format("index {} is outside {} {} of size {}", text_before(index, ","), article, container,
                       text_before(text_after(complaint, "holds "), " "));
  }
  if (mentions(complaint, "empty container"))
    return fmt::format("an element is taken from an empty {}", container);
  if (mentions(complaint, "irreflexive"))
    return "the comparison calls an element less than itself: use <, not <=";
  if (mentions(complaint, "singular iterator")) return "an iterator is used after it became invalid";
  if (mentions(complaint, "dereference a past-the-end")) return "the iterator end() is dereferenced";
  return complaint;
}

std::string assertion_cause(std::string_view text) {
  for (const std::string_view opening : {"Assertion `", "Assertion '"}) {
    const std::string_view condition = text_before(text_after(text, opening), "' failed");
    if (condition.empty() || mentions(condition, "\n")) continue;
    if (condition.starts_with("__pos <")) return "an index is outside a string";
    if (condition.starts_with("__n <")) return "an index is outside its container";
    if (condition == "!empty()" || condition == "!this->empty()")
      return "an element is taken from an empty container";
    return fmt::format("assertion failed: {}", condition);
  }
  return {};
}

std::string exception_cause(std::string_view text) {
  const std::string_view type = text_before(text_after(text, "after throwing an instance of '"), "'\n");
  if (type.empty()) return {};
  const std::string_view what = trim(text_before(text_after(text, "what():"), "\n"));
  if (const std::string_view index = text_after(what, "_M_range_check: __n (which is "); !index.empty()) {
    return fmt::format("index {} is outside a {} of size {}", text_before(index, ")"),
                       text_before(what, "::"), text_before(text_after(index, "(which is "), ")"));
  }
  return what.empty() || what == type ? fmt::format("uncaught {}", type)
                                      : fmt::format("uncaught {}: {}", type, what);
}

std::string undefined_behaviour_cause(std::string_view text) {
  const std::string_view report = text_before(text_after(text, ": runtime error: "), "\n");
  if (report.starts_with("index ") && mentions(report, " out of bounds for type ")) {
    return fmt::format("{} is outside an array of size {}", text_before(report, " out of bounds"),
                       text_before(text_after(report, "["), "]"));
  }
  if (mentions(report, "null pointer of type")) return "a null pointer is dereferenced";
  if (mentions(report, "with insufficient space")) return "memory outside an array is used";
  return std::string(report);
}

std::string memory_error_cause(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 12> meanings = {{
      {"heap-buffer-overflow", "memory outside an allocated array is used"},
      {"stack-buffer-", "memory outside a local array is used"},
      {"dynamic-stack-buffer-", "memory outside a local array is used"},
      {"global-buffer-overflow", "memory outside a global array is used"},
      {"heap-use-after-free", "memory is used after it was freed, as when a vector has grown"},
      {"stack-use-after-", "a local variable is used after its end"},
      {"stack-overflow", "the stack overflows: the recursion is endless or too deep"},
      {"attempting double-free", "memory is freed twice"},
      {"requested allocation size", "an impossible amount of memory is requested"},
      {"SEGV", "an invalid address is used"},
      {"FPE", "division by zero"},
      {"ABRT", "the program aborts"},
  }};
  const std::string_view kind = text_before(text_after(text, "ERROR: AddressSanitizer: "), "\n");
  for (const auto& [name, meaning] : meanings) {
    if (kind.starts_with(name)) return std::string(meaning);
  }
  return std::string(text_before(kind, " on "));
}

/// From "#1 0x55d in f(int) /path/a.cpp:14:3". A path may hold blanks, and so may a function's name.
Frame sanitizer_frame(std::string_view line) {
  const std::size_t absolute = line.find(" /");
  return frame_at(line.substr((absolute != std::string_view::npos ? absolute : line.rfind(' ')) + 1));
}

std::vector<Frame> frames_in(const Lines& lines) {
  std::vector<Frame> frames;
  bool in_trace = false;
  for (const std::string_view line : lines) {
    const bool is_frame = trim(line).starts_with('#') && mentions(line, " 0x");
    if (in_trace && !is_frame) break;  // Later traces tell where memory was allocated.
    in_trace = is_frame;
    if (is_frame) frames.push_back(sanitizer_frame(line));
    if (mentions(line, ": runtime error: ")) frames.push_back(frame_at(line));
    if (mentions(line, "Assertion `")) frames.push_back(frame_at(text_after(line, ": ")));
  }
  return frames;
}

}  // namespace

std::optional<CrashReport> read_c_crash(const Lines& lines) {
  if (lines.empty()) return std::nullopt;
  const std::string_view text(lines.front().data(), lines.back().data() + lines.back().size());
  for (const auto reader : {checked_library_cause, assertion_cause, exception_cause,
                            undefined_behaviour_cause, memory_error_cause}) {
    if (std::string cause = reader(text); !cause.empty())
      return CrashReport{std::move(cause), frames_in(lines)};
  }
  return std::nullopt;
}

}  // namespace judge::program

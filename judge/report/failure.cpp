#include "report/failure.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "report/layout.hpp"
#include "report/panel.hpp"

namespace judge::report {
namespace {

constexpr std::size_t block_indent = 4;
constexpr std::size_t most_compiler_lines = 60;

void print_title(Terminal& terminal, std::string_view title) {
  terminal.line("  " + terminal.paint(Style::bold, title));
}

void print_panel(Terminal& terminal, std::string_view title, const grade::Excerpt& excerpt) {
  print_title(terminal, title);
  for (const std::string& row : panel_of(terminal, excerpt, terminal.width() - block_indent)) {
    terminal.line(std::string(block_indent, ' ') + row);
  }
}

void print_side_by_side(Terminal& terminal, const grade::Excerpt& expected, const grade::Excerpt& actual) {
  constexpr std::size_t gap = 4;
  const std::size_t half = (terminal.width() - block_indent - gap) / 2;
  std::vector<std::string> left = panel_of(terminal, expected, half);
  std::vector<std::string> right = panel_of(terminal, actual, half);
  std::size_t column = 16;
  for (const std::string& row : left) column = std::max(column, visible_width(row) + gap);

  print_title(terminal, pad_right("expected", column) + "actual");
  left.resize(std::max(left.size(), right.size()));
  right.resize(left.size());
  for (std::size_t i = 0; i < left.size(); ++i) {
    terminal.line(std::string(block_indent, ' ') +
                  (right[i].empty() ? left[i] : pad_right(left[i], column) + right[i]));
  }
}

}  // namespace

void print_failure(Terminal& terminal, const grade::CaseResult& result) {
  terminal.paragraph(result.message, 2);
  if (!result.hint.empty()) terminal.paragraph(terminal.paint(Style::caution, "hint: ") + result.hint, 2);
  if (!result.details) return;

  const grade::FailureDetails& details = *result.details;
  const bool output_matters = result.verdict == Verdict::wrong_answer || result.verdict == Verdict::skipped;
  if (!details.input.text.empty() || output_matters) print_panel(terminal, "input", details.input);
  if (details.actual && (output_matters || !details.actual->text.empty())) {
    if (details.expected) {
      print_side_by_side(terminal, *details.expected, *details.actual);
    } else {
      print_panel(terminal, "output", *details.actual);
    }
  }
  print_block(terminal, "dialogue (> from the solution, < to it)", details.dialogue, 12);
  print_block(terminal, "standard error", details.errors, result.verdict == Verdict::judge_error ? 16 : 6);
}

void print_block(Terminal& terminal, std::string_view title, std::string_view text, std::size_t most_lines) {
  if (trim(text).empty()) return;
  const std::vector<std::string_view> lines = split_lines(text);
  const std::size_t first = lines.size() - std::min(lines.size(), most_lines);
  print_title(terminal,
              first == 0 ? std::string(title) : fmt::format("{}, the last {} lines", title, most_lines));
  for (std::size_t i = first; i < lines.size(); ++i) {
    terminal.line(std::string(block_indent, ' ') + fit(lines[i], terminal.width() * 2));
  }
}

void print_log(Terminal& terminal, std::string_view log) {
  const std::vector<std::string_view> lines = split_lines(log);
  const std::size_t count = std::min(lines.size(), most_compiler_lines);
  for (std::size_t i = 0; i < count; ++i) terminal.line(printable(lines[i]));
  if (count < lines.size())
    terminal.line(
        terminal.paint(Style::dim, fmt::format("({} more)", count_of(lines.size() - count, "line"))));
}

void print_command(Terminal& terminal, std::string_view label, std::string_view command) {
  terminal.line(
      fmt::format("  {} {}", terminal.paint(Style::bold, fmt::format("{}:", label)), printable(command)));
}

}  // namespace judge::report

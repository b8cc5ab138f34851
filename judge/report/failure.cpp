#include "report/failure.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "program/crash.hpp"
#include "report/layout.hpp"
#include "report/panel.hpp"

namespace judge::report {
namespace {

constexpr std::size_t block_indent = 4;
constexpr std::size_t most_compiler_lines = 60;
constexpr std::size_t roomy_block = 16;

/// The lines that show a failure, with at most so many of each text.
class FailureText {
 public:
  FailureText(const Terminal& terminal, std::size_t most_lines)
      : terminal_(terminal), most_lines_(most_lines) {}

  void add_failure(const grade::CaseResult& result) {
    add_paragraph(result.message);
    if (!result.hint.empty()) add_paragraph(terminal_.paint(Style::caution, "hint: ") + result.hint);
    if (result.details && (!result.subtest || terminal_.verbose))
      add_details(result.verdict, *result.details, "");
    if (result.subtest)
      add_details(result.verdict, result.subtest->details, terminal_.verbose ? subtest_suffix(result) : "");
  }

  std::size_t rows() const {
    std::size_t count = 0;
    for (const std::string& line : lines_) count += rows_of(terminal_, line);
    return count;
  }

  std::string text() const { return lines_.empty() ? "" : join(lines_, "\n") + "\n"; }

 private:
  void add_title(std::string_view title) { lines_.push_back("  " + terminal_.paint(Style::bold, title)); }
  void add_row(const std::string& row) { lines_.push_back(std::string(block_indent, ' ') + row); }

  void add_paragraph(std::string_view text) {
    std::vector<std::string> parts =
        wrap(text, terminal_.is_bounded() ? terminal_.width() - 2 : std::string::npos);
    if (most_lines_ < roomy_block && parts.size() > most_lines_ + 2) {
      parts.resize(most_lines_ + 2);
      parts.back() = "...";
    }
    for (const std::string& part : parts) lines_.push_back(part.empty() ? "" : "  " + part);
  }

  void add_block(std::string_view title, std::string_view text, std::size_t usual_lines) {
    if (trim(text).empty()) return;
    const std::vector<std::string_view> all = split_lines(text);
    const std::size_t count =
        terminal_.verbose ? all.size() : std::min({all.size(), usual_lines, most_lines_});
    const std::size_t room =
        most_lines_ < roomy_block ? terminal_.width() - block_indent : terminal_.width() * 2;
    add_title(count == all.size() ? std::string(title)
                                  : fmt::format("{}, the last {}", title, count_of(count, "line")));
    for (std::size_t i = all.size() - count; i < all.size(); ++i)
      add_row(terminal_.verbose ? std::string(all[i]) : fit(all[i], room));
  }

  void add_details(Verdict verdict, const grade::FailureDetails& details, const std::string& suffix) {
    const bool output_matters = verdict == Verdict::wrong_answer || verdict == Verdict::skipped;
    if (!details.input.text.empty() || output_matters) add_panel("input" + suffix, details.input);
    if (details.actual && (output_matters || !details.actual->text.empty())) {
      if (details.expected && !terminal_.verbose) {
        add_side_by_side(*details.expected, *details.actual);
      } else {
        if (details.expected) add_panel("expected" + suffix, *details.expected);
        add_panel((details.expected ? "actual" : "output") + suffix, *details.actual);
      }
    }
    add_block("dialogue (> from the solution, < to it)", details.dialogue, 12);
    // The message says in a line what a sanitizer takes a page for.
    const bool is_explained = verdict == Verdict::runtime_error && !terminal_.verbose;
    add_block("standard error" + suffix,
              is_explained ? program::before_sanitizer_report(details.errors) : details.errors,
              verdict == Verdict::judge_error ? 16 : 6);
  }

  std::vector<std::string> panel(const grade::Excerpt& excerpt, std::size_t width) const {
    return panel_of(terminal_, most_lines_ < roomy_block ? few_lines_of(excerpt, most_lines_) : excerpt,
                    width);
  }

  void add_panel(std::string_view title, const grade::Excerpt& excerpt) {
    add_title(title);
    if (!terminal_.verbose || excerpt.text.empty()) {
      for (const std::string& row : panel(excerpt, terminal_.width() - block_indent)) add_row(row);
      return;
    }
    const std::vector<std::string_view> all = split_lines(excerpt.text);
    const std::size_t digits = std::to_string(excerpt.first_line + all.size() - 1).size();
    for (std::size_t i = 0; i < all.size(); ++i) {
      const std::string number =
          terminal_.paint(Style::dim, fmt::format("{:>{}} |", excerpt.first_line + i, digits));
      add_row(fmt::format("{} {}", number, all[i]));
    }
  }

  void add_side_by_side(const grade::Excerpt& expected, const grade::Excerpt& actual) {
    constexpr std::size_t gap = 4;
    const std::size_t half = (terminal_.width() - block_indent - gap) / 2;
    std::vector<std::string> left = panel(expected, half);
    std::vector<std::string> right = panel(actual, half);
    std::size_t column = 16;
    for (const std::string& row : left) column = std::max(column, visible_width(row) + gap);

    add_title(pad_right("expected", column) + "actual");
    left.resize(std::max(left.size(), right.size()));
    right.resize(left.size());
    for (std::size_t i = 0; i < left.size(); ++i)
      add_row(right[i].empty() ? left[i] : pad_right(left[i], column) + right[i]);
  }

  const Terminal& terminal_;
  std::size_t most_lines_;
  std::vector<std::string> lines_;
};

}  // namespace

grade::Excerpt few_lines_of(grade::Excerpt excerpt, std::size_t count) {
  const std::string whole = excerpt.text;
  const std::vector<std::string_view> lines = split_lines(whole);
  if (lines.size() <= count) return excerpt;
  const std::size_t marked =
      std::count(whole.data(), whole.data() + (excerpt.mark ? excerpt.mark->offset : 0), '\n');
  const std::size_t first = std::min(marked - std::min(marked, count / 2), lines.size() - count);
  const std::size_t begin = lines[first].data() - whole.data();
  const bool reaches_end = first + count == lines.size();
  excerpt.text =
      whole.substr(begin, reaches_end ? whole.size() : lines[first + count].data() - lines[first].data());
  excerpt.first_line += first;
  excerpt.more_lines = excerpt.more_lines || !reaches_end;
  if (excerpt.mark) excerpt.mark->offset -= begin;
  return excerpt;
}

void print_failure(Terminal& terminal, const grade::CaseResult& result, std::optional<std::size_t> rows) {
  for (std::size_t most_lines = roomy_block;; --most_lines) {
    FailureText text(terminal, most_lines);
    text.add_failure(result);
    if (!rows || terminal.verbose || text.rows() <= *rows || most_lines == 1)
      return terminal.write(text.text());
  }
}

void print_log(Terminal& terminal, std::string_view log, std::optional<std::size_t> rows) {
  const std::vector<std::string_view> lines = split_lines(log);
  std::size_t count = 0;
  for (std::size_t used = 1; count < lines.size(); ++count) {
    const std::string line = printable(lines[count]);
    used += rows_of(terminal, line);
    if (!terminal.verbose && count > 0 && (count == most_compiler_lines || (rows && used > *rows))) break;
    terminal.line(line);
  }
  if (count < lines.size())
    terminal.line(
        terminal.paint(Style::dim, fmt::format("({} more)", count_of(lines.size() - count, "line"))));
}

void print_command(Terminal& terminal, std::string_view label, std::string_view command) {
  terminal.line(
      fmt::format("  {} {}", terminal.paint(Style::bold, fmt::format("{}:", label)), printable(command)));
}

std::size_t rows_of(const Terminal& terminal, std::string_view line) {
  return std::max<std::size_t>(1, (visible_width(line) + terminal.width() - 1) / terminal.width());
}

std::string subtest_suffix(const grade::CaseResult& result) {
  if (!result.subtest) return {};
  return fmt::format(", sub-test {} of {}", result.subtest->number, result.subtest->count);
}

}  // namespace judge::report

#include "commands/verify/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "base/text.hpp"
#include "report/layout.hpp"
#include "report/summary.hpp"

namespace judge::commands::verify {
namespace {

using TableColumn = std::vector<std::string>;  // The heading, then a cell for each solution.

constexpr std::size_t widest_heading = 18;
constexpr std::size_t most_group_columns = 15;

std::size_t width_of(const TableColumn& column) {
  std::size_t width = 0;
  for (const std::string& cell : column) width = std::max(width, report::visible_width(cell));
  return width + 2;
}

// Nested groups differ at the end of their names.
std::string heading_of(std::string_view group) {
  if (group.empty()) return "cases";
  if (constexpr std::string_view usual = "secret/"; group.starts_with(usual))
    group.remove_prefix(usual.size());
  return printable(group.size() <= widest_heading ? std::string(group)
                                                  : clip_tail(group, widest_heading - 3));
}

std::string verdict_cell(const Terminal& terminal, const VerifiedSolution& solution) {
  const score::Score& total = solution.judged.total;
  const std::string score = report::score_text(total.score, std::nullopt);
  const std::string text = fmt::format("{}{}{}", to_string(total.verdict), score.empty() ? "" : " ", score);
  return solution.unmet ? terminal.paint(Style::bad, text + " !") : terminal.paint(Style::good, text);
}

/// Its CPU time would then make a TLE look like a mistake.
bool timed_out_idle(const GroupTiming& timing, const suite::SolutionResult& judged) {
  return timing.verdict == Verdict::time_limit &&
         std::none_of(judged.cases.begin(), judged.cases.end(), [&](const grade::CaseResult& result) {
           return result.verdict == Verdict::time_limit && timing.slowest >= result.time_limit;
         });
}

std::string timing_cell(const Terminal& terminal, const GroupTiming& timing,
                        const suite::SolutionResult& judged) {
  if (!timing.slowest) return is_failure(timing.verdict) ? std::string(to_string(timing.verdict)) : "-";
  if (timing.verdict == Verdict::accepted) return to_string(*timing.slowest);
  return fmt::format("{} {}", terminal.paint(Style::caution, to_string(timing.verdict)),
                     timed_out_idle(timing, judged) ? "idle" : to_string(*timing.slowest));
}

void print_columns(Terminal& terminal, const std::vector<TableColumn>& columns, std::size_t left_aligned) {
  std::vector<report::Row> rows(columns.front().size());
  for (const TableColumn& column : columns) {
    for (std::size_t row = 0; row < rows.size(); ++row) rows[row].push_back(column[row]);
  }
  std::vector<report::Align> alignments(columns.size(), report::Align::right);
  std::fill_n(alignments.begin(), left_aligned, report::Align::left);
  const std::vector<std::string> lines = report::tabulate(rows, alignments);
  terminal.line("  " + terminal.paint(Style::bold, lines.front()));
  for (std::size_t row = 1; row < lines.size(); ++row) terminal.line("  " + lines[row]);
}

std::string slowest_cell(const VerifiedSolution& solution) {
  std::optional<Duration> slowest;
  for (const GroupTiming& timing : solution.timings) slowest = std::max(slowest, timing.slowest);
  return slowest ? to_string(*slowest) : "-";
}

std::string marks_cell(const VerifiedSolution& solution) {
  std::string marks;
  for (const GroupTiming& timing : solution.timings) {
    marks += is_failure(timing.verdict) ? to_string(timing.verdict).front() : timing.slowest ? '.' : '-';
  }
  return marks;
}

/// The names and the verdicts, then a column for each group; or for all, if there are too many to read.
std::vector<TableColumn> columns_of(const Terminal& terminal,
                                    const std::vector<VerifiedSolution>& solutions) {
  std::vector<TableColumn> columns;
  const auto add = [&](const std::string& heading, const auto& cell_of) {
    TableColumn& column = columns.emplace_back(1, heading);
    for (const VerifiedSolution& solution : solutions) {
      if (!solution.skipped) column.push_back(cell_of(solution));
    }
  };
  add("solution", [](const auto& solution) { return printable(solution.judged.solution); });
  add("verdict", [&](const auto& solution) { return verdict_cell(terminal, solution); });
  const std::vector<GroupTiming>& groups = solutions.front().timings;
  if (groups.size() > most_group_columns) {
    add("slowest", slowest_cell);
    add(count_of(groups.size(), "group"), marks_cell);
    return columns;
  }
  for (std::size_t group = 0; group < groups.size(); ++group) {
    add(heading_of(groups[group].group), [&](const auto& solution) {
      return timing_cell(terminal, solution.timings.at(group), solution.judged);
    });
  }
  return columns;
}

/// Narrows the names by giving each of their folders a row of its own.
void set_folders_apart(std::vector<TableColumn>& columns) {
  TableColumn& names = columns.front();
  std::string folder;
  for (std::size_t row = 1; row < names.size(); ++row) {
    const std::size_t slash = names[row].find('/');
    const std::string own = slash == std::string::npos ? "" : names[row].substr(0, slash + 1);
    if (!own.empty()) names[row].replace(0, own.size(), "  ");
    if (std::exchange(folder, own) == own || own.empty()) continue;
    for (TableColumn& column : columns) column.emplace(column.begin() + static_cast<std::ptrdiff_t>(row));
    names[row++] = own;
  }
}

}  // namespace

void print_groups_table(Terminal& terminal, const std::vector<VerifiedSolution>& solutions) {
  if (std::all_of(solutions.begin(), solutions.end(), std::mem_fn(&VerifiedSolution::skipped))) return;
  const auto fits = [&](const std::vector<TableColumn>& columns, std::size_t more) {
    for (const TableColumn& column : columns) more += width_of(column);
    return !terminal.is_bounded() || more <= terminal.width();
  };
  std::vector<TableColumn> all = columns_of(terminal, solutions);
  if (!fits(all, 0)) set_folders_apart(all);

  std::vector<TableColumn> part = {all[0], all[1]};
  std::size_t labels = part.size();
  for (std::size_t next = labels; next < all.size(); ++next) {
    if (part.size() > labels && !fits(part, width_of(all[next]))) {
      print_columns(terminal, part, labels);
      terminal.line();
      part = {all[0]};
      labels = 1;
    }
    part.push_back(all[next]);
  }
  print_columns(terminal, part, labels);
  if (solutions.front().timings.size() <= most_group_columns) return;
  terminal.paragraph("a mark for each group: . passed, - not run, or the first letter of its failure", 2);
}

}  // namespace judge::commands::verify

#include "report/verify_table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "report/judgement.hpp"
#include "report/layout.hpp"

namespace judge::report {
namespace {

using TableColumn = std::vector<std::string>;  // The heading, then a cell for each solution.

constexpr std::size_t widest_heading = 18;

std::size_t width_of(const TableColumn& column) {
  std::size_t width = 0;
  for (const std::string& cell : column) width = std::max(width, visible_width(cell));
  return width + 2;
}

// Nested groups differ at the end of their names.
std::string heading_of(const std::string& group) {
  if (group.empty()) return "cases";
  return printable(group.size() <= widest_heading ? group : clip_tail(group, widest_heading - 3));
}

std::string verdict_cell(const Terminal& terminal, const workflow::VerifiedSolution& solution) {
  const grade::Standing& standing = solution.judgement.standing;
  const std::string score = score_text(standing.score, std::nullopt);
  const std::string text =
      fmt::format("{}{}{}", to_string(standing.verdict), score.empty() ? "" : " ", score);
  if (solution.skipped) return terminal.paint(Style::caution, text);
  return solution.complaint ? terminal.paint(Style::bad, text + " !") : terminal.paint(Style::good, text);
}

std::string timing_cell(const Terminal& terminal, const workflow::GroupTiming& timing) {
  if (!timing.slowest) return is_failure(timing.verdict) ? std::string(to_string(timing.verdict)) : "-";
  if (timing.verdict == Verdict::accepted) return to_string(*timing.slowest);
  return fmt::format("{} {}", terminal.paint(Style::caution, to_string(timing.verdict)),
                     to_string(*timing.slowest));
}

void print_columns(Terminal& terminal, const std::vector<TableColumn>& columns, std::size_t left_aligned) {
  std::vector<Row> rows(columns.front().size());
  for (const TableColumn& column : columns) {
    for (std::size_t row = 0; row < rows.size(); ++row) rows[row].push_back(column[row]);
  }
  std::vector<Align> alignments(columns.size(), Align::right);
  std::fill_n(alignments.begin(), left_aligned, Align::left);
  const std::vector<std::string> lines = tabulate(rows, alignments);
  terminal.line("  " + terminal.paint(Style::bold, lines.front()));
  for (std::size_t row = 1; row < lines.size(); ++row) terminal.line("  " + lines[row]);
}

}  // namespace

void print_groups_table(Terminal& terminal, const std::vector<workflow::VerifiedSolution>& solutions) {
  if (solutions.empty()) return;
  TableColumn names = {"solution"};
  TableColumn verdicts = {"verdict"};
  for (const workflow::VerifiedSolution& solution : solutions) {
    names.push_back(printable(solution.judgement.solution));
    verdicts.push_back(verdict_cell(terminal, solution));
  }

  std::vector<TableColumn> columns = {names, verdicts};
  std::size_t labels = columns.size();
  std::size_t width = width_of(names) + width_of(verdicts);
  for (std::size_t group = 0; group < solutions.front().timings.size(); ++group) {
    TableColumn column = {heading_of(solutions.front().timings[group].group)};
    for (const auto& solution : solutions)
      column.push_back(timing_cell(terminal, solution.timings.at(group)));
    if (columns.size() > labels && width + width_of(column) > terminal.width()) {
      print_columns(terminal, columns, labels);
      terminal.line();
      columns = {names};
      labels = 1;
      width = width_of(names);
    }
    width += width_of(column);
    columns.push_back(std::move(column));
  }
  print_columns(terminal, columns, labels);
}

}  // namespace judge::report

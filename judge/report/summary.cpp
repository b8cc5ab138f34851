#include "report/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "report/layout.hpp"

namespace judge::report {
namespace {

std::string counts_text(const CaseTotals& totals, std::size_t cases) {
  std::string text = fmt::format("{} of {} passed", with_thousands(totals.passed), count_of(cases, "case"));
  if (totals.failed > 0) text += fmt::format(", {} failed", with_thousands(totals.failed));
  if (totals.unchecked > 0) text += fmt::format(", {} unchecked", with_thousands(totals.unchecked));
  if (totals.not_run > 0) text += fmt::format(", {} not run", with_thousands(totals.not_run));
  return text;
}

/// What follows a solution's verdict.
std::string outcome_text(const suite::SolutionResult& judged) {
  const std::string name = printable(judged.solution);
  if (judged.cases.empty())
    return name + (judged.total.verdict == Verdict::compile_error ? " does not compile" : " was not judged");
  const std::string score = score_text(judged.total.score, judged.total.max_score);
  return fmt::format("{}: {}{}", name, score.empty() ? "" : fmt::format("score {}, ", score),
                     counts_text(totals_of(judged), judged.cases.size()));
}

bool is_accepted(const suite::SolutionResult& judged) {
  return exit_status_of(judged) == ExitStatus::fine || judged.lost_points;
}

std::string accepted_text(const std::vector<suite::SolutionResult>& solution_results) {
  std::size_t unchecked = 0;
  for (const suite::SolutionResult& judged : solution_results)
    unchecked = std::max(unchecked, totals_of(judged).unchecked);
  std::string text = fmt::format("{} of {} accepted", std::ranges::count_if(solution_results, is_accepted),
                                 count_of(solution_results.size(), "solution"));
  if (const auto count = std::ranges::count_if(solution_results, &suite::SolutionResult::lost_points))
    text += fmt::format(", {} of them without full points", count);
  if (unchecked > 0)
    text += fmt::format("; {} unchecked, for want of an answer", count_of(unchecked, "case"));
  return text;
}

/// A row for each case and a column for each solution, if a checker gave points.
void print_points_by_case(Terminal& terminal, const std::vector<suite::SolutionResult>& solution_results) {
  std::vector<const suite::SolutionResult*> columns;
  bool has_points = false;
  for (const suite::SolutionResult& judged : solution_results) {
    if (judged.cases.empty()) continue;
    columns.push_back(&judged);
    has_points |=
        std::ranges::any_of(judged.cases, [](const auto& result) { return result.score && result.points; });
  }
  // The solutions of one shard have different cases.
  const auto name_of = &grade::CaseResult::name;
  if (!has_points || !std::ranges::all_of(columns, [&](const suite::SolutionResult* judged) {
        return std::ranges::equal(judged->cases, columns[0]->cases, {}, name_of, name_of);
      }))
    return;

  std::vector<Row> rows = {{"case"}};
  for (const grade::CaseResult& result : columns[0]->cases) rows.push_back({printable(result.name)});
  rows.push_back({"sum"});
  for (const suite::SolutionResult* judged : columns) {
    double sum = 0;
    auto row = rows.begin();
    row->push_back(printable(judged->solution));
    for (const grade::CaseResult& result : judged->cases) {
      const bool earns = result.verdict == Verdict::accepted && result.points;
      (++row)->push_back(earns ? score_text(result.points, {}) : terminal.paint(result.verdict));
      sum += result.points.value_or(0);
    }
    rows.back().push_back(score_text(sum, {}));
  }
  std::vector<Align> alignments(columns.size() + 1, Align::right);
  alignments[0] = Align::left;
  const std::vector<std::string> lines = tabulate(rows, alignments);
  for (const std::string& line : lines)
    terminal.line(&line == &lines.front() || &line == &lines.back() ? terminal.paint(Style::bold, line)
                                                                    : line);
  terminal.line();
}

/// In full and once each, since the user must act on them.
void print_reasons_not_judged(Terminal& terminal,
                              const std::vector<suite::SolutionResult>& solution_results) {
  std::set<std::string> told;
  for (const suite::SolutionResult& judged : solution_results) {
    if (judged.total.verdict != Verdict::skipped || !judged.cases.empty()) continue;
    if (told.insert(judged.total.message).second) {
      terminal.paragraph(
          printable(fmt::format("{} was not judged: {}", judged.solution, judged.total.message)));
    }
  }
}

}  // namespace

CaseTotals totals_of(const suite::SolutionResult& judged) {
  CaseTotals totals;
  for (const grade::CaseResult& result : judged.cases) {
    if (result.verdict == Verdict::skipped) {
      ++(result.ran ? totals.unchecked : totals.not_run);
    } else {
      ++(result.verdict == Verdict::accepted ? totals.passed : totals.failed);
    }
    if (result.ran && (totals.slowest == nullptr || result.cpu_time > totals.slowest->cpu_time))
      totals.slowest = &result;
    totals.memory = std::max(totals.memory, result.peak_memory);
  }
  return totals;
}

std::string score_text(std::optional<double> score, std::optional<double> max_score) {
  if (!score) return {};
  return max_score ? fmt::format("{:.10g}/{:.10g}", *score, *max_score) : fmt::format("{:.15g}", *score);
}

std::string remark_on(const suite::SolutionResult& judged) {
  if (const grade::CaseResult* deciding = judged.deciding_case()) return printable(deciding->name);
  if (judged.total.verdict == Verdict::accepted) return {};
  const std::vector<std::string_view> lines = split_lines(judged.total.message);
  for (const std::string_view line : lines) {
    // The row names the file already, and has little room.
    constexpr std::string_view label = "error: ";
    const std::size_t at = to_lower(line).find(label);
    if (at != std::string::npos) return printable(line.substr(at + label.size()));
  }
  return lines.empty() ? "" : printable(lines.front());
}

std::string_view group_of(std::string_view name) {
  const std::size_t slash = name.rfind('/');
  return name.substr(0, slash == std::string_view::npos ? 0 : slash);
}

std::string failure_counts(const std::vector<Verdict>& verdicts) {
  std::map<Verdict, std::size_t> counts;
  for (const Verdict verdict : verdicts) {
    if (is_failure(verdict)) ++counts[verdict];
  }
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [verdict, count] : counts)
    parts.push_back(fmt::format("{} {}", with_thousands(count), to_string(verdict)));
  return join(parts, ", ");
}

std::string headline_of(const std::vector<suite::SolutionResult>& solution_results) {
  if (solution_results.size() == 1)
    return fmt::format("{} {}", to_string(solution_results[0].total.verdict),
                       outcome_text(solution_results[0]));
  std::vector<Verdict> verdicts;
  verdicts.reserve(solution_results.size());
  for (const suite::SolutionResult& judged : solution_results) verdicts.push_back(judged.total.verdict);
  const std::string failures = failure_counts(verdicts);
  return accepted_text(solution_results) + (failures.empty() ? "" : "; " + failures);
}

void print_summary(Terminal& terminal, const suite::SolutionResult& judged) {
  const score::Score& total = judged.total;
  std::vector<Row> subtasks;
  subtasks.reserve(total.groups.size());
  for (const score::GroupScore& group : total.groups) {
    subtasks.push_back(
        {"", printable(group.name), terminal.paint(group.verdict), score_text(group.score, group.max_score)});
  }
  for (const std::string& line : tabulate(subtasks, {Align::left, Align::left, Align::left, Align::right})) {
    terminal.line(line);
  }

  terminal.paragraph(fmt::format("{} {}", terminal.paint(total.verdict), outcome_text(judged)));
  const CaseTotals totals = totals_of(judged);
  if (totals.slowest != nullptr) {
    terminal.line(terminal.paint(
        Style::dim,
        fmt::format("slowest {} of {} allowed; most memory {}", to_string(totals.slowest->cpu_time),
                    to_string(totals.slowest->time_limit), to_string(totals.memory))));
  }
  if (total.verdict == Verdict::skipped && totals.unchecked > 0) {
    terminal.paragraph("Nothing was checked: give the cases answers, or the problem a reference.");
  }
}

void print_ranking(Terminal& terminal, const std::vector<suite::SolutionResult>& solution_results) {
  print_points_by_case(terminal, solution_results);
  const bool scored =
      std::any_of(solution_results.begin(), solution_results.end(),
                  [](const suite::SolutionResult& judged) { return judged.total.score.has_value(); });
  std::vector<Row> rows = {{"solution", "verdict", "score", "passed", "time", "memory"}};
  for (const suite::SolutionResult& judged : solution_results) {
    const CaseTotals totals = totals_of(judged);
    const bool ran = totals.slowest != nullptr;
    rows.push_back({printable(judged.solution), terminal.paint(judged.total.verdict),
                    score_text(judged.total.score, judged.total.max_score),
                    ran ? fmt::format("{}/{}", totals.passed, judged.cases.size()) : "-",
                    ran ? to_string(totals.slowest->cpu_time) : "-", ran ? to_string(totals.memory) : "-"});
  }
  if (!scored) {
    for (Row& row : rows) row.erase(row.begin() + 2);
  }

  const auto lines =
      tabulate(rows, {Align::left, Align::left, Align::right, Align::right, Align::right, Align::right});
  const std::size_t room =
      std::max<std::size_t>(16, terminal.width() - std::min(terminal.width(), visible_width(lines[0]) + 2));
  terminal.line(terminal.paint(
      Style::bold, lines[0] + (std::ranges::all_of(solution_results, is_accepted) ? "" : "  fails on")));
  for (std::size_t i = 0; i < solution_results.size(); ++i) {
    const std::string remark = remark_on(solution_results[i]);
    terminal.line(remark.empty() ? lines[i + 1] : lines[i + 1] + "  " + fit(remark, room));
  }
  terminal.line();
  print_reasons_not_judged(terminal, solution_results);
  terminal.paragraph(accepted_text(solution_results));
}

}  // namespace judge::report

#include "report/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "report/layout.hpp"
#include "report/solution_json.hpp"

namespace judge::report {
namespace {

struct CaseTotals {
  std::size_t passed = 0;
  std::size_t failed = 0;
  std::size_t unchecked = 0;
  std::size_t not_run = 0;
  const grade::CaseResult* slowest = nullptr;
  ByteSize memory;
};

CaseTotals totals_of(const suite::Judgement& judgement) {
  CaseTotals totals;
  for (const grade::CaseResult& result : judgement.cases) {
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

std::string counts_text(const CaseTotals& totals, std::size_t cases) {
  std::string text = fmt::format("{} of {} passed", with_thousands(totals.passed), count_of(cases, "case"));
  if (totals.failed > 0) text += fmt::format(", {} failed", with_thousands(totals.failed));
  if (totals.unchecked > 0) text += fmt::format(", {} unchecked", with_thousands(totals.unchecked));
  if (totals.not_run > 0) text += fmt::format(", {} not run", with_thousands(totals.not_run));
  return text;
}

std::string remark_on(const suite::Judgement& judgement) {
  if (const grade::CaseResult* deciding = judgement.deciding_case()) return printable(deciding->name);
  if (judgement.standing.verdict == Verdict::accepted) return {};
  const std::vector<std::string_view> lines = split_lines(judgement.standing.message);
  for (const std::string_view line : lines) {
    // The row names the file already, and has little room.
    constexpr std::string_view label = "error: ";
    const std::size_t at = to_lower(line).find(label);
    if (at != std::string::npos) return printable(line.substr(at + label.size()));
  }
  return lines.empty() ? "" : printable(lines.front());
}

/// In full and once each, since the user must act on them.
void print_reasons_not_judged(Terminal& terminal, const std::vector<suite::Judgement>& judgements) {
  std::set<std::string> told;
  for (const suite::Judgement& judgement : judgements) {
    if (judgement.standing.verdict != Verdict::skipped || !judgement.cases.empty()) continue;
    if (told.insert(judgement.standing.message).second) {
      terminal.paragraph(
          printable(fmt::format("{} was not judged: {}", judgement.solution, judgement.standing.message)));
    }
  }
}

}  // namespace

void print_summary(Terminal& terminal, const suite::Judgement& judgement) {
  const score::Standing& standing = judgement.standing;
  std::vector<Row> subtasks;
  subtasks.reserve(standing.groups.size());
  for (const score::GroupScore& group : standing.groups) {
    subtasks.push_back(
        {"", printable(group.name), terminal.paint(group.verdict), score_text(group.score, group.max_score)});
  }
  for (const std::string& line : tabulate(subtasks, {Align::left, Align::left, Align::left, Align::right})) {
    terminal.line(line);
  }

  const std::string head =
      fmt::format("{} {}", terminal.paint(standing.verdict), printable(judgement.solution));
  if (judgement.cases.empty()) {
    return terminal.line(
        head + (standing.verdict == Verdict::compile_error ? " does not compile" : " was not judged"));
  }
  const CaseTotals totals = totals_of(judgement);
  const std::string score = score_text(standing.score, standing.max_score);
  terminal.paragraph(fmt::format("{}: {}{}", head, score.empty() ? "" : fmt::format("score {}, ", score),
                                 counts_text(totals, judgement.cases.size())));
  if (totals.slowest != nullptr) {
    terminal.line(terminal.paint(
        Style::dim,
        fmt::format("slowest {} of {} allowed; most memory {}", to_string(totals.slowest->cpu_time),
                    to_string(totals.slowest->time_limit), to_string(totals.memory))));
  }
  if (standing.verdict == Verdict::skipped && totals.unchecked > 0) {
    terminal.paragraph("Nothing was checked: give the cases answers, or the problem a reference.");
  }
}

void print_standings(Terminal& terminal, const std::vector<suite::Judgement>& judgements) {
  const bool scored =
      std::any_of(judgements.begin(), judgements.end(),
                  [](const suite::Judgement& judgement) { return judgement.standing.score.has_value(); });
  std::vector<Row> rows = {{"solution", "verdict", "score", "passed", "time", "memory"}};
  std::size_t accepted = 0;
  for (const suite::Judgement& judgement : judgements) {
    const CaseTotals totals = totals_of(judgement);
    const bool ran = totals.slowest != nullptr;
    rows.push_back({printable(judgement.solution), terminal.paint(judgement.standing.verdict),
                    score_text(judgement.standing.score, judgement.standing.max_score),
                    ran ? fmt::format("{}/{}", totals.passed, judgement.cases.size()) : "-",
                    ran ? to_string(totals.slowest->cpu_time) : "-", ran ? to_string(totals.memory) : "-"});
    accepted += outcome_of(judgement) == Outcome::fine ? 1 : 0;
  }
  if (!scored) {
    for (Row& row : rows) row.erase(row.begin() + 2);
  }

  const auto lines =
      tabulate(rows, {Align::left, Align::left, Align::right, Align::right, Align::right, Align::right});
  const std::size_t room =
      std::max<std::size_t>(16, terminal.width() - std::min(terminal.width(), visible_width(lines[0]) + 2));
  terminal.line(terminal.paint(Style::bold, lines[0] + (accepted < judgements.size() ? "  fails on" : "")));
  for (std::size_t i = 0; i < judgements.size(); ++i) {
    const std::string remark = remark_on(judgements[i]);
    terminal.line(remark.empty() ? lines[i + 1] : lines[i + 1] + "  " + fit(remark, room));
  }
  terminal.line();
  print_reasons_not_judged(terminal, judgements);
  terminal.line(fmt::format("{} of {} accepted", accepted, count_of(judgements.size(), "solution")));
}

}  // namespace judge::report

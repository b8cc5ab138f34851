#include "commands/verify/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "commands/verify/table.hpp"
#include "report/failure.hpp"

namespace judge::commands::verify {
namespace {

constexpr std::size_t most_errors_shown = 20;
constexpr std::size_t most_warnings_shown = 10;
constexpr std::size_t most_lines_of_details = 12;

struct Tally {
  std::size_t judged = 0;
  std::size_t as_expected = 0;
  std::size_t skipped = 0;
  std::size_t errors = 0;
  std::size_t warnings = 0;

  void add(const VerifiedProblem& problem) {
    for (const Finding& finding : problem.findings)
      ++(finding.severity == Severity::warning ? warnings : errors);
    for (const VerifiedSolution& solution : problem.solutions) {
      ++(solution.skipped ? skipped : judged);
      if (!solution.skipped && !solution.unmet) ++as_expected;
    }
  }

  std::string text() const {
    return fmt::format("{} of {} as expected{}", with_thousands(as_expected), count_of(judged, "solution"),
                       skipped == 0 ? "" : fmt::format(", {} skipped", with_thousands(skipped)));
  }

  std::string text_with_findings() const {
    return text() + (errors == 0 ? "" : ", " + count_of(errors, "error")) +
           (warnings == 0 ? "" : ", " + count_of(warnings, "warning"));
  }
};

void print_details(Terminal& terminal, const std::string& details) {
  std::vector<std::string_view> lines = split_lines(details);
  lines.resize(std::min(lines.size(), most_lines_of_details));
  for (const std::string_view line : lines) terminal.line("      " + printable(clip(line, 200)));
}

std::string text_of(const Finding& finding, std::size_t other_cases = 0) {
  if (!finding.test.empty()) {
    const std::string others =
        other_cases == 0 ? "" : fmt::format(" and {} more", with_thousands(other_cases));
    return printable(fmt::format("{}{}: {}", finding.test, others, finding.message));
  }
  const std::string place =
      to_string(Location{display_path(finding.where.file), finding.where.line, finding.where.column});
  return printable(place.empty() ? finding.message : fmt::format("{}: {}", place, finding.message));
}

void print_findings(Terminal& terminal, const Findings& all, bool warnings) {
  Findings findings;
  std::copy_if(all.begin(), all.end(), std::back_inserter(findings),
               [&](const Finding& finding) { return (finding.severity == Severity::warning) == warnings; });
  const std::string label =
      warnings ? terminal.paint(Style::caution, "warning:") : terminal.paint(Style::bad, "error:");
  auto next = findings.begin();
  for (std::size_t room = warnings ? most_warnings_shown : most_errors_shown;
       room > 0 && next != findings.end(); --room) {
    const Finding& finding = *next;
    // A program that does not work fails on every case alike.
    const auto is_other = [&](const Finding& other) { return other.message != finding.message; };
    const auto end =
        finding.severity == Severity::fault ? std::find_if(next, findings.end(), is_other) : next + 1;
    terminal.paragraph(fmt::format("{} {}", label, text_of(finding, end - next - 1)), 2);
    print_details(terminal, finding.details);
    if (!finding.hint.empty()) terminal.paragraph("hint: " + printable(finding.hint), 4);
    next = end;
  }
  if (next == findings.end()) return;
  terminal.line(fmt::format("  and {}; --json lists all",
                            count_of(findings.end() - next, warnings ? "more warning" : "more error")));
}

void print_surprise(Terminal& terminal, const VerifiedProblem& problem, const VerifiedSolution& solution,
                    const CommandLine& command_line) {
  const suite::SolutionResult& judged = solution.judged;
  const grade::CaseResult* deciding = judged.deciding_case();
  const bool is_on_case = deciding != nullptr && deciding->verdict == judged.total.verdict &&
                          solution.unmet->ends_with(to_string(deciding->verdict));
  terminal.line();
  terminal.paragraph(fmt::format("{} {}: {}{}", terminal.paint(Style::bad, "!"), printable(judged.solution),
                                 printable(*solution.unmet),
                                 is_on_case ? " on " + printable(deciding->name) : ""));
  if (deciding == nullptr) {
    if (judged.total.verdict != Verdict::accepted) print_details(terminal, judged.total.message);
    return;
  }
  // A program of the problem that is broken for every solution is shown once, among the findings.
  if (std::any_of(problem.findings.begin(), problem.findings.end(), [&](const Finding& finding) {
        return finding.severity == Severity::fault && finding.message == deciding->message;
      })) {
    return;
  }
  if (!is_on_case && !solution.unmet->ends_with(" on " + deciding->name))
    terminal.paragraph(fmt::format("{} on {}", terminal.paint(deciding->verdict), printable(deciding->name)),
                       2);
  print_failure(terminal, *deciding);
  print_command(terminal, "rerun",
                command_line({"submit", display_path(problem.path).string(), judged.solution, "--case",
                              deciding->name}));
}

void print_lock(Terminal& terminal, const VerifiedProblem& problem, const CommandLine& command_line) {
  if (problem.lock == LockState::differs) {
    print_command(terminal, "if the changes are meant",
                  command_line({"verify", display_path(problem.path).string(), "--update"}));
  }
  if (problem.lock != LockState::updated) return;
  for (const Finding& change : problem.lock_changes) terminal.paragraph("changed: " + text_of(change), 2);
  terminal.line(fmt::format("  answers.lock is updated and pins {}", count_of(problem.cases, "case")));
}

std::string remark_on_time_limit(const VerifiedProblem& problem) {
  if (problem.derived_from) {
    return fmt::format(" (derived from the jury's {})", to_string(*problem.derived_from));
  }
  const auto& suggested = problem.suggested_time_limit;
  return suggested ? fmt::format(" (suggested: {})", to_string(*suggested)) : "";
}

std::string closing_line(const Terminal& terminal, const VerifiedProblem& problem) {
  const ExitStatus outcome = exit_status_of(problem);
  if (problem.error)
    return fmt::format("{} {} could not be verified", terminal.paint(Style::bad, "FAILED"),
                       printable(problem.name));
  Tally tally;
  tally.add(problem);
  std::string text = fmt::format(
      "{} {}: {}",
      outcome == ExitStatus::fine ? terminal.paint(Style::good, "OK") : terminal.paint(Style::bad, "FAILED"),
      printable(problem.name), tally.text_with_findings());
  return problem.lock == LockState::matches ? text + ", the lock matches" : text;
}

}  // namespace

void print(Terminal& terminal, const VerifiedProblem& problem, const CommandLine& command_line) {
  if (!problem.error) {
    terminal.line(fmt::format("{}: {}, time limit {}{}", terminal.paint(Style::bold, printable(problem.name)),
                              count_of(problem.cases, "case"), to_string(problem.time_limit),
                              remark_on_time_limit(problem)));
  }
  print_groups_table(terminal, problem.solutions);
  bool any_surprise = false;
  for (const VerifiedSolution& solution : problem.solutions) {
    if (!solution.unmet) continue;
    print_surprise(terminal, problem, solution, command_line);
    any_surprise = true;
  }
  if (any_surprise) terminal.line();
  print_findings(terminal, problem.findings, true);
  print_findings(terminal, problem.findings, false);
  print_lock(terminal, problem, command_line);
  if (!problem.error && !problem.inputs_validated && !problem.is_part)
    terminal.line(terminal.paint(
        Style::dim, "  the inputs were not validated: that takes an input_format or a validator"));
  if (problem.reused > 0) {
    terminal.line(terminal.paint(Style::dim, fmt::format("  reused {} of {}", with_thousands(problem.reused),
                                                         count_of(problem.runs + problem.reused, "result"))));
  }
  terminal.paragraph(closing_line(terminal, problem));
}

std::string headline_of(const VerifyResult& result) {
  Tally tally;
  std::size_t verified = 0;
  for (const VerifiedProblem& problem : result.problems) {
    tally.add(problem);
    verified += exit_status_of(problem) == ExitStatus::fine ? 1 : 0;
  }
  if (result.problems.size() == 1) return result.problems[0].name + ": " + tally.text_with_findings();
  return fmt::format("{} of {} verified: {}", verified, count_of(result.problems.size(), "problem"),
                     tally.text_with_findings());
}

void print_total(Terminal& terminal, const VerifyResult& result) {
  const std::vector<VerifiedProblem>& problems = result.problems;
  std::vector<std::string> failed;
  Tally tally;
  for (const VerifiedProblem& problem : problems) {
    tally.add(problem);
    if (exit_status_of(problem) != ExitStatus::fine) failed.push_back(printable(problem.name));
  }
  terminal.line("In all, " + tally.text());
  terminal.paragraph(fmt::format("{} of {} verified{}{}", problems.size() - failed.size(),
                                 count_of(problems.size(), "problem"),
                                 failed.empty() ? "" : "; failed: ", join(failed, ", ")));
}

}  // namespace judge::commands::verify

#include "commands/submit/report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "report/failure.hpp"
#include "report/shard.hpp"
#include "report/summary.hpp"
#include "suite/shard_json.hpp"

namespace judge::commands::submit {
namespace {

constexpr std::size_t most_cases_in_full = 3;

/// The deciding case, the first of each other kind of failure, and then unchecked cases.
std::vector<const grade::CaseResult*> cases_to_show(const suite::SolutionResult& judged, bool all) {
  std::vector<const grade::CaseResult*> shown;
  if (const grade::CaseResult* deciding = judged.deciding_case()) shown.push_back(deciding);
  for (const grade::CaseResult& result : judged.cases) {
    const auto is_alike = [&](const grade::CaseResult* other) {
      return all ? other == &result : other->verdict == result.verdict;
    };
    if (is_failure(result.verdict) && std::none_of(shown.begin(), shown.end(), is_alike))
      shown.push_back(&result);
  }
  for (const grade::CaseResult& result : judged.cases) {
    if (result.verdict == Verdict::skipped && result.ran && (all || shown.size() < most_cases_in_full))
      shown.push_back(&result);
  }
  // The deciding case goes last, where it stays on the screen.
  if (judged.deciding_case() != nullptr) std::rotate(shown.begin(), shown.begin() + 1, shown.end());
  return shown;
}

}  // namespace

SubmitReport::SubmitReport(Terminal& terminal, Commands commands, bool fits_screen)
    : terminal_(terminal), commands_(std::move(commands)), fits_screen_(fits_screen) {}

void SubmitReport::finish(const suite::SubmitResult& result) {
  if (result.solution_results.size() != 1) {
    print_ranking(terminal_, result.solution_results);
    const auto has_failure = [](const suite::SolutionResult& judged) {
      return judged.deciding_case() != nullptr;
    };
    const auto failed =
        std::find_if(result.solution_results.begin(), result.solution_results.end(), has_failure);
    if (failed != result.solution_results.end() && commands_.rerun) {
      print_command(terminal_, "for details",
                    commands_.rerun(failed->solution, failed->deciding_case()->name));
    }
    return;
  }

  const suite::SolutionResult& judged = result.solution_results.front();
  if (!lines_) {
    std::vector<std::string> names;
    for (const grade::CaseResult& test : judged.cases) names.push_back(test.name);
    start(names);
    for (const grade::CaseResult& test : judged.cases) {
      if (test.ran || is_failure(test.verdict)) add(test);
    }
  }
  lines_->end_group();
  print_details(judged, result.shrinkable_input);
  terminal_.line();
  print_summary(terminal_, judged);
}

void SubmitReport::print_details(const suite::SolutionResult& judged, const fs::path& shrinkable_input) {
  // The screen must also hold the summary, the line that says what is watched, and the cursor.
  const auto rows_left = [&](std::size_t used) -> std::optional<std::size_t> {
    const std::optional<std::size_t> height = fits_screen_ ? terminal_.height() : std::nullopt;
    if (!height) return std::nullopt;
    return *height - std::min(*height, used + 5 + judged.total.groups.size());
  };
  if (judged.total.verdict != Verdict::accepted && !judged.total.message.empty()) {
    if (!judged.cases.empty()) terminal_.line();
    print_log(terminal_, judged.total.message, rows_left(0));
  }
  for (const grade::CaseResult* result : cases_to_show(judged, terminal_.verbose)) {
    std::vector<std::pair<std::string, std::string>> commands;
    if (is_failure(result->verdict) && commands_.rerun)
      commands.emplace_back("rerun", commands_.rerun(judged.solution, result->name));
    if (result == judged.deciding_case() && !debug_command.empty())
      commands.emplace_back("debug", debug_command);
    if (result == judged.deciding_case() && !shrinkable_input.empty() && commands_.shrink)
      commands.emplace_back("shrink", commands_.shrink(judged.solution, shrinkable_input));
    const std::string title = fmt::format("{} on {}{}", terminal_.paint(result->verdict),
                                          printable(result->name), report::subtest_suffix(*result));
    std::size_t used = rows_of(terminal_, title);
    for (const auto& [label, command] : commands)
      used += rows_of(terminal_, fmt::format("  {}: {}", label, command));

    terminal_.line();
    terminal_.line(title);
    print_failure(terminal_, *result, rows_left(used));
    for (const auto& [label, command] : commands) print_command(terminal_, label, command);
  }
}

int conclude_submit(Invocation& invocation, const Problem& problem, const suite::SubmitResult& result,
                    SubmitReport& text) {
  const auto fields = [&] {
    Json json = {{"results", suite::as_json(result.solution_results)}};
    if (result.shard) {
      json["shard"] = report::to_json(*result.shard, result.run);
      json["shard"].update(suite::outline_json(problem));
    }
    return json;
  };
  const auto describe = [&](report::Document& document) {
    document.headline(report::headline_of(result.solution_results));
    document.solutions(result.solution_results);
    for (const suite::SolutionResult& judged : result.solution_results)
      document.add_tests(report::tests_of(judged));
  };
  return invocation.conclude(
      exit_status_of(result), fields, [&] { text.finish(result); }, nullptr, describe);
}

}  // namespace judge::commands::submit

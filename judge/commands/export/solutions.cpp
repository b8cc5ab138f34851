#include "commands/export/solutions.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "commands/export/contents.hpp"
#include "formats/folder.hpp"
#include "score/subtasks.hpp"
#include "suite/submit.hpp"

namespace judge::commands::exporting {
namespace {

std::string obstacle_to_export(const grade::Context& context, const Solution& solution) {
  const grade::Session& session = context.session;
  if (!session.builder.recognises(solution.source)) return "their language is unknown";
  if (formats::is_folder(solution.source.path)) return {};
  const std::string language = session.builder.language_of(solution.source);
  if (formats::is_compiled_program(solution.source.path)) return "they are not source files";
  if (context.inputs.functions().driver_for(solution.source, language, session.cache)) {
    return "Kattis cannot call bare functions";
  }
  if (language == "perl") return "Kattis has no Perl, and would take them for Prolog";
  // Beside a grader in C or C++, any file of a submission is simply linked in.
  const auto imports_it = [&](const fs::path& grader) {
    return grader.extension() == solution.source.path.extension() &&
           include_folder_for(grader, Layout::kattis).empty();
  };
  if (std::ranges::any_of(solution.source.graders, imports_it)) return "a package cannot start their grader";
  const std::string source = read_file(solution.source.path);
  const NamedFiles& io = context.problem.io;
  for (const std::string& file : {std::string("OUTPUT_PATH"), io.read, io.write}) {
    if (!file.empty() && source.find(file) != std::string::npos)
      return "Kattis has only standard input and output";
  }
  return {};
}

/// What the exported package's grader will make of these results. Nothing if it has no folder for them.
std::optional<Expectation> expectation_on_kattis(const Problem& problem,
                                                 const suite::SolutionResult& judged) {
  const score::Score& total = judged.total;
  if (total.verdict == Verdict::judge_error || total.verdict == Verdict::skipped) return std::nullopt;
  if (!total.score || !total.max_score) return Expectation{.allowed = {total.verdict}};
  if (!is_failure(total.verdict))
    return Expectation{.partial = score::falls_short(*total.score, *total.max_score)};
  if (total.score == total.max_score) return std::nullopt;
  if (total.score > 0) return Expectation{.partial = true};

  std::map<std::string_view, Verdict> verdict_by_case;
  for (const grade::CaseResult& result : judged.cases) verdict_by_case[result.name] = result.verdict;
  std::optional<Verdict> first_failure;
  std::map<std::size_t, bool> passed_by_group;
  for (const Case& test : problem.cases) {
    if (test.reference_only || score::is_sample_group(problem.groups[test.group])) continue;
    const Verdict verdict = verdict_by_case[test.name];
    if (!first_failure && is_failure(verdict)) first_failure = verdict;
    bool& passed = passed_by_group.emplace(test.group, !problem.groups[test.group].points).first->second;
    passed = passed && verdict == Verdict::accepted;
  }
  // Passing a group that has no points is still AC to that grader.
  const bool passed_any = std::any_of(passed_by_group.begin(), passed_by_group.end(),
                                      [](const auto& group) { return group.second; });
  if (passed_any) return Expectation{.partial = true};
  return Expectation{.allowed = {first_failure.value_or(total.verdict)}};
}

/// Returns why the solution must be left out, if so.
std::string settle_expectation(grade::Context& context, Solution& solution, Observer& observer) {
  const std::vector<Verdict>& allowed = solution.expected.allowed;
  const bool is_scored = has_points(context.problem);
  if (allowed.size() == 1 && (allowed[0] == Verdict::accepted || !is_scored)) return {};
  try {
    suite::SubmitObserver progress(&observer);
    const suite::SubmitResult result =
        suite::submit(context, {.solutions = {solution}, .fail_fast = !is_scored}, progress);
    const std::optional<Expectation> expected =
        expectation_on_kattis(context.problem, result.solution_results.at(0));
    if (!expected) return "no folder of submissions fits their results";
    solution.expected = *expected;
    return {};
  } catch (const program::MissingToolchain&) {
    return "their toolchain is missing, so their folder is unknown";
  }
}

}  // namespace

std::vector<Solution> solutions_for_export(grade::Context& context, std::vector<Warning>& warnings,
                                           Observer& observer) {
  const Problem& problem = context.problem;
  std::vector<Solution> candidates = problem.solutions;
  const auto is_reference = [&](const Solution& one) {
    return one.source.path == problem.reference->source.path;
  };
  if (problem.reference && std::none_of(candidates.begin(), candidates.end(), is_reference)) {
    candidates.push_back(*problem.reference);
  }

  std::vector<Solution> solutions;
  std::map<std::string, std::vector<std::string>> left_out;
  for (Solution& solution : candidates) {
    std::string obstacle = obstacle_to_export(context, solution);
    if (obstacle.empty()) obstacle = settle_expectation(context, solution, observer);
    if (obstacle.empty()) {
      solutions.push_back(std::move(solution));
    } else {
      left_out[obstacle].push_back(solution.name);
    }
  }
  for (const auto& [obstacle, names] : left_out) {
    warnings.push_back({{}, "solutions are left out, as " + obstacle + ": " + printable(join(names, ", "))});
  }
  return solutions;
}

}  // namespace judge::commands::exporting

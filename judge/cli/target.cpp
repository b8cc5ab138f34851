#include "cli/target.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cli/options.hpp"
#include "formats/folder.hpp"
#include "formats/locate.hpp"
#include "formats/loose/contest.hpp"
#include "formats/open.hpp"
#include "formats/solutions.hpp"
#include "functions/examples.hpp"
#include "functions/infer.hpp"
#include "input/warnings.hpp"
#include "problem/description.hpp"

namespace judge::cli {
namespace {

bool starts_with_problem(const std::vector<std::string>& operands, const Operands& rest) {
  if (rest.start_with_solution && operands.size() == 1 && rest.fewest == 1)
    return !formats::is_present(operands.front()) && formats::is_problem_argument(operands.front());
  if (operands.size() <= rest.fewest) return false;
  if (operands.size() > rest.most || formats::is_problem_argument(operands.front())) return true;
  // A word that is no file and looks like none is a problem's name, misspelt.
  std::error_code error;
  const fs::path first = operands.front();
  return !fs::exists(first, error) && !first.has_extension() && operands.front() != "-";
}

program::LanguageTable languages_of(Invocation& invocation) {
  return program::LanguageTable(invocation.settings().languages);
}

std::string the_only(const std::vector<std::string>& solutions, const std::string& place) {
  if (solutions.size() == 1) return solutions.front();
  throw Error(
      fmt::format("there are {} in {}",
                  solutions.empty() ? "no solutions" : count_of(solutions.size(), "solution"),
                  printable(place)),
      solutions.empty() ? "name the solution's file" : "name one: " + printable(join_some(solutions, 6)));
}

std::string only_solution_of(const Problem& problem) {
  std::vector<std::string> paths;
  paths.reserve(problem.solutions.size());
  for (const Solution& solution : problem.solutions) paths.push_back(display_path(solution.source.path));
  return the_only(paths, problem.name);
}

// The programs that some source's settings name, such as its brute force, are not in the running.
std::string only_solution_here(Invocation& invocation) {
  const Problem around = formats::open_problem_around("", false);
  std::vector<fs::path> sources = formats::list_folder(fs::current_path()).files;
  const program::LanguageTable languages = languages_of(invocation);
  std::erase_if(sources, [&](const fs::path& file) { return !formats::is_source_file(file, languages); });
  if (sources.empty() || formats::is_folder(around.solutions_folder) || around.settings_folder.empty())
    return only_solution_of(around);

  std::vector<Problem> problems = {around};
  for (const fs::path& folder : formats::ContestFolder(fs::current_path(), {}).problem_folders())
    problems.push_back(formats::open_problem_around(folder.filename() += ".source", false));
  for (const Problem& problem : problems) {
    std::vector<Tool> tools = problem.validators;
    for (const Tool& checker : checker_programs(problem.checking)) tools.push_back(checker);
    for (const auto& tool : {problem.interactor, problem.generator}) {
      if (tool) tools.push_back(*tool);
    }
    for (const Tool& tool : tools) std::erase(sources, tool.source.path);
    if (problem.reference && sources.size() > 1) std::erase(sources, problem.reference->source.path);
  }
  std::vector<std::string> names;
  names.reserve(sources.size());
  for (const fs::path& source : sources) names.push_back(display_path(source));
  return the_only(names, "this folder");
}

// Solutions side by side need the same cases, and one's own cases are not to judge another that has its own.
void share_cases(Target& target) {
  Problem& problem = target.problem;
  if (problem.settings_folder == problem.folder || problem.settings_folder.empty()) return;
  const bool has_own = formats::ContestFolder(problem.folder, target.source).has_own_tests();
  for (const std::string& operand : target.operands) {
    const formats::ContestFolder other(problem.folder, operand);
    const bool is_reference =
        problem.reference && problem.reference->source.path == formats::full_path(operand);
    if (other.own_folder() == problem.settings_folder || is_reference) continue;
    if (other.has_own_tests() && (has_own || other.has_several_problems())) {
      throw Error(fmt::format("{} and {} each have their own cases", printable(target.source.native()),
                              printable(operand)),
                  "judge them one at a time, or name the cases for both with --tests");
    }
    if (!has_own && !other.has_own_tests()) continue;
    return problem.warnings.push_back(
        {{}, fmt::format("all are judged on the cases of {}", printable(target.source.native()))});
  }
}

void read_function(Invocation& invocation, Problem& problem, const fs::path& source) {
  if (problem.settings_folder.empty() || problem.interactor || !formats::is_file(source)) return;
  const program::LanguageTable languages = languages_of(invocation);
  const auto row = std::find_if(languages.rows().begin(), languages.rows().end(),
                                [&](const program::Language& each) { return each.has_extension(source); });
  if (row == languages.rows().end()) return;
  functions::infer_function(problem, formats::full_path(source),
                            invocation.arguments().text(option::lang).value_or(row->name));
  if (!problem.policies.solutions_are_functions || problem.statement.empty() || has_checker(problem.checking))
    return;
  const std::string words = functions::words_for_several_answers(read_text(problem.statement));
  if (words.empty()) return;
  problem.warnings.push_back({{},
                              fmt::format("a right answer may get WA until you give a check function with "
                                          "--checker, as the statement says: \"{}\"",
                                          printable(clip(words, 120)))});
}

void note_files_left_out(report::Terminal& terminal, const std::vector<std::string>& operands,
                         const std::vector<Solution>& solutions) {
  std::vector<std::string> names;
  for (const std::string& operand : operands) {
    if (!formats::is_folder(operand)) continue;
    for (const fs::path& file : formats::files_left_out(operand, solutions)) names.push_back(file);
  }
  if (!names.empty()) terminal.note("not judged, being in no known language: " + join_some(names, 10));
}

void warn_about_description(Problem& problem) {
  try {
    const std::optional<input::Description> description = description_of(problem);
    if (!description) return;
    for (Warning& warning : input::warnings_about(*description))
      problem.warnings.push_back(std::move(warning));
  } catch (const Error&) {
    return;  // The commands that need the description report its mistakes.
  }
}

}  // namespace

Target open_target(Invocation& invocation, const Operands& rest) {
  Target target{.operands = invocation.arguments().operands()};
  std::vector<std::string>& operands = target.operands;
  const bool with_cases = !invocation.arguments().has(option::tests);
  const bool starts_with_source = !rest.start_with_solution && operands.size() > rest.fewest &&
                                  formats::is_source_file(operands.front(), languages_of(invocation));
  if (starts_with_source || starts_with_problem(operands, rest)) {
    target.problem_words = {operands.front()};
    operands.erase(operands.begin());
  }
  if (starts_with_source) {
    target.source = target.problem_words.front();
    target.problem = formats::open_problem_around(target.source, with_cases);
    formats::find_solution(target.problem, target.source);  // Refuses a misspelt name.
  } else if (!target.problem_words.empty()) {
    target.problem = formats::open_problem(target.problem_words.front(), {.with_cases = with_cases});
  } else {
    if (rest.start_with_solution && operands.empty()) operands = {only_solution_here(invocation)};
    if (rest.start_with_solution) target.source = operands.front();
    target.problem = formats::open_problem_around(target.source, with_cases);
    if (rest.start_with_solution && rest.most == Command::any_number && with_cases) share_cases(target);
  }
  if (rest.start_with_solution && operands.empty()) operands = {only_solution_of(target.problem)};
  apply_overrides(invocation.arguments(), target.problem);
  read_function(invocation, target.problem,
                rest.start_with_solution ? fs::path(operands.front()) : target.source);
  warn_about_description(target.problem);
  if (auto doubt = compare::doubt_about(target.problem.comparison)) target.problem.warnings.push_back(*doubt);
  for (const Warning& warning : target.problem.warnings) invocation.terminal().warn(warning);
  return target;
}

Solution solution_of(const Invocation& invocation, const Problem& problem, const std::string& operand) {
  Solution solution = formats::find_solution(problem, operand);
  solution.source.language = invocation.arguments().text(option::lang).value_or(solution.source.language);
  return solution;
}

bool is_test_data(const fs::path& file) {
  constexpr std::array extensions = {"", ".in", ".inp", ".input", ".txt", ".dat", ".ans", ".out", ".output"};
  return formats::is_file(file) && std::ranges::count(extensions, formats::extension_of(file)) > 0 &&
         !formats::is_compiled_program(file) && !formats::file_starts_with(file, "#!");
}

std::vector<Solution> solutions_of(Invocation& invocation, const Target& target) {
  // Among many, such a file is one student's mistake and gets its row.
  const std::vector<std::string>& operands = target.operands;
  if (operands.size() > 1 && operands.size() <= 3 && !invocation.arguments().has(option::lang) &&
      std::ranges::count_if(operands, is_test_data) + 1 == std::ssize(operands)) {
    throw Error(fmt::format("{} is not a solution", printable(*std::ranges::find_if(operands, is_test_data))),
                "if it is one, name its language with --lang");
  }
  std::vector<Solution> solutions;
  for (const std::string& operand : target.operands) {
    for (Solution& solution : formats::find_solutions(target.problem, operand, invocation.settings())) {
      solution.source.language = invocation.arguments().text(option::lang).value_or(solution.source.language);
      solutions.push_back(std::move(solution));
    }
  }
  note_files_left_out(invocation.terminal(), target.operands, solutions);
  return solutions;
}

}  // namespace judge::cli

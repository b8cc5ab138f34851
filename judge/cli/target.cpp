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
#include "formats/tool_command.hpp"
#include "functions/examples.hpp"
#include "functions/infer.hpp"
#include "input/traps.hpp"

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
  if (!problem.policies.cases_share_a_process || problem.statement.empty() || has_checker(problem.checking))
    return;
  const std::string words = functions::words_for_several_answers(decode_text(read_file(problem.statement)));
  if (words.empty()) return;
  problem.warnings.push_back({{},
                              fmt::format("a right answer may get WA until you give a check function with "
                                          "--checker, as the statement says: \"{}\"",
                                          printable(clip(words, 120)))});
}

formats::NewSettings typed_settings(const Arguments& arguments, const Problem& problem) {
  formats::NewSettings settings;
  for (const Option& typed :
       {option::input_format, option::function, option::compare, option::tolerance, option::checker}) {
    if (const auto text = arguments.text(typed))
      settings[replace_all(typed.name.substr(2), "-", "_")] = *text;
  }
  if (arguments.all(option::function).size() > 1) settings.erase("function");
  if (arguments.has(option::ignore_case)) settings["ignore_case"] = "true";
  if (arguments.has(option::checker) && !checker_programs(problem.checking).empty())
    settings["checker"] = formats::tool_setting(problem, checker_programs(problem.checking).front());
  if (arguments.has(option::interactor))
    settings["interactor"] = formats::tool_setting(problem, *problem.interactor);
  return settings;
}

Written written_in(const Option& option, const std::string& text) {
  return {text, {.file = option.name, .line = 1, .column = 1}};
}

void override_limits(const Arguments& arguments, Problem& problem) {
  if (const auto text = arguments.text(option::time_limit)) {
    problem.time_limit = parse_time_limit(*text, location_of(option::time_limit));
    problem.derived_time_limit.reset();
    for (Case& test : problem.cases) test.time_limit.reset();
  }
  if (const auto text = arguments.text(option::memory_limit)) {
    problem.memory_limit = parse_size(*text, location_of(option::memory_limit));
  }
  if (const auto text = arguments.text(option::output_limit)) {
    problem.output_limit = parse_size(*text, location_of(option::output_limit));
  }
}

NamedFiles parse_named_files(const std::string& text) {
  const std::size_t comma = text.find(',');
  NamedFiles files{text.substr(0, comma), comma == std::string::npos ? "" : text.substr(comma + 1)};
  const auto is_usable = [](const std::string& name) { return name.empty() || is_plain_file_name(name); };
  if (comma == std::string::npos || !is_usable(files.read) || !is_usable(files.write) ||
      (!files.read.empty() && files.read == files.write)) {
    throw Error(location_of(option::io), "expected two file names with a comma between them",
                "write it like a.in,a.out; leave a side empty to keep its standard stream");
  }
  return files;
}

/// What Kattis's default validator was told, as a comparison that options can then change.
compare::Options comparison_by_flags(const std::vector<std::string>& flags) {
  compare::Options options{.ignore_case = true};
  for (std::size_t index = 0; index < flags.size(); ++index) {
    if (flags[index] == "case_sensitive") options.ignore_case = false;
    if (flags[index] == "space_change_sensitive") options.mode = compare::Mode::exact;
    if (flags[index].ends_with("_tolerance") && index + 1 < flags.size())
      options.tolerance = compare::parse_tolerance(flags[index + 1]);
  }
  return options;
}

void set_checker_aside(Problem& problem) {
  if (builtin_name(problem.checking) == "kattis") {
    problem.comparison = comparison_by_flags(problem.checker_arguments);
  } else if (has_checker(problem.checking)) {
    problem.warnings.push_back(
        {{}, "the problem's checker is not used, as the options ask for a plain comparison"});
  }
  problem.checking = Comparison{};
}

void override_checking(const Arguments& arguments, Problem& problem) {
  const std::vector<fs::path> folders = {fs::current_path(), problem.folder};
  if (const auto text = arguments.text(option::checker)) {
    formats::set_checker(problem, *text, folders, location_of(option::checker));
  }
  // What a check function returns is compared under the tolerance.
  const bool tunes_comparison = arguments.has(option::tolerance) || arguments.has(option::ignore_case);
  if (arguments.has(option::compare) || (tunes_comparison && !is_check_function(problem.checking))) {
    if (arguments.has(option::checker))
      problem.warnings.push_back(
          {{}, "--compare, --tolerance and --ignore-case have no effect beside --checker"});
    else
      set_checker_aside(problem);
  }
  if (const auto text = arguments.text(option::compare)) {
    problem.comparison.mode = compare::parse_mode(*text, location_of(option::compare));
  }
  if (const auto text = arguments.text(option::tolerance)) {
    problem.comparison.tolerance = compare::parse_tolerance(*text, location_of(option::tolerance));
  }
  problem.comparison.ignore_case |= arguments.has(option::ignore_case);

  if (const auto text = arguments.text(option::interactor)) {
    problem.interactor = formats::parse_tool(*text, folders, location_of(option::interactor));
    // A package has this one only for want of its own.
    if (builtin_name(problem.checking) == "kattis" && !arguments.has(option::checker))
      problem.checking = Comparison{};
  }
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

void warn_of_traps(Problem& problem) {
  if (!problem.input_format) return;
  try {
    const auto description =
        input::Description::parse(problem.input_format->text, problem.input_format->where);
    for (Warning& warning : input::traps_in(description)) problem.warnings.push_back(std::move(warning));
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
  warn_of_traps(target.problem);
  for (const Warning& warning : target.problem.warnings) invocation.terminal().warn(warning);
  return target;
}

formats::SavedSettings save_settings(Invocation& invocation, const Problem& problem,
                                     formats::NewSettings settings) {
  settings.merge(typed_settings(invocation.arguments(), problem));
  if (settings.empty()) return {};
  if (problem.settings_folder.empty()) {
    invocation.terminal().warn({{}, "settings are not saved into a package or a zip"});
    return {};
  }
  formats::SavedSettings result = formats::save_settings(problem, settings);
  for (const Warning& warning : result.refused) invocation.terminal().warn(warning);
  if (!result.saved.empty()) {
    invocation.terminal().note(fmt::format("saved {} in {}", join(result.saved, ", "),
                                           printable(display_path(result.file).native())));
  }
  return result;
}

void apply_overrides(const Arguments& arguments, Problem& problem) {
  if (const auto path = arguments.text(option::tests)) formats::replace_cases(problem, *path);
  if (const std::vector<std::string> paths = arguments.all(option::tests);
      !paths.empty() && paths.front() != paths.back()) {
    problem.warnings.push_back(
        {location_of(option::tests), fmt::format("only the last is used: {}", printable(paths.back()))});
  }
  if (const auto text = arguments.text(option::input_format)) {
    problem.input_format = written_in(option::input_format, *text);
  }
  if (arguments.has(option::function)) problem.functions.clear();
  for (const std::string& text : arguments.all(option::function)) {
    problem.functions.push_back(written_in(option::function, text));
  }
  if (const auto text = arguments.text(option::io)) problem.io = parse_named_files(*text);
  if (arguments.has(option::grader))
    formats::set_graders(problem, arguments.all(option::grader), {fs::current_path(), problem.folder},
                         location_of(option::grader));
  override_limits(arguments, problem);
  override_checking(arguments, problem);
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

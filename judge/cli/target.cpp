#include "cli/target.hpp"

#include "base/text.hpp"
#include "cli/options.hpp"
#include "formats/folder.hpp"
#include "formats/locate.hpp"
#include "formats/open.hpp"
#include "formats/solutions.hpp"
#include "formats/tool_command.hpp"

namespace judge::cli {
namespace {

bool starts_with_problem(const std::vector<std::string>& operands, const Operands& rest) {
  if (operands.size() <= rest.fewest) return false;
  if (operands.size() > rest.most || formats::is_problem_argument(operands.front())) return true;
  // A word that is no file and looks like none is a problem's name, misspelt.
  std::error_code error;
  const fs::path first = operands.front();
  return !fs::exists(first, error) && !first.has_extension() && operands.front() != "-";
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
  if (arguments.has(option::compare) || arguments.has(option::tolerance) ||
      arguments.has(option::ignore_case)) {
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

  const std::vector<fs::path> folders = {fs::current_path(), problem.folder};
  if (const auto text = arguments.text(option::checker)) {
    formats::set_checker(problem, *text, folders, location_of(option::checker));
  }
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

}  // namespace

Target open_target(Invocation& invocation, const Operands& rest) {
  Target target{.operands = invocation.arguments().operands()};
  if (starts_with_problem(target.operands, rest)) {
    target.problem_words = {target.operands.front()};
    target.operands.erase(target.operands.begin());
    target.problem = formats::open_problem(target.problem_words.front());
  } else {
    const bool has_solution = rest.start_with_solution && !target.operands.empty();
    target.problem = formats::open_problem_around(has_solution ? target.operands.front() : "");
  }
  apply_overrides(invocation.arguments(), target.problem);
  for (const Warning& warning : target.problem.warnings) invocation.terminal().warn(warning);
  return target;
}

void apply_overrides(const Arguments& arguments, Problem& problem) {
  if (const auto path = arguments.text(option::tests)) formats::replace_cases(problem, *path);
  if (const auto text = arguments.text(option::input_format)) {
    problem.input_format = written_in(option::input_format, *text);
  }
  if (arguments.has(option::function)) problem.functions.clear();
  for (const std::string& text : arguments.all(option::function)) {
    problem.functions.push_back(written_in(option::function, text));
  }
  if (const auto text = arguments.text(option::io)) problem.io = parse_named_files(*text);
  override_limits(arguments, problem);
  override_checking(arguments, problem);
}

Solution solution_of(const Invocation& invocation, const Problem& problem, const std::string& operand) {
  Solution solution = formats::find_solution(problem, operand);
  solution.source.language = invocation.arguments().text(option::lang).value_or(solution.source.language);
  return solution;
}

std::vector<Solution> solutions_of(Invocation& invocation, const Target& target) {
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

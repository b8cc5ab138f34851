#include <fmt/format.h>
#include <unistd.h>

#include <functional>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "base/exit_status.hpp"
#include "base/text.hpp"
#include "cli/target.hpp"
#include "commands/commands.hpp"
#include "formats/folder.hpp"
#include "formats/locate.hpp"
#include "formats/loose/contest.hpp"
#include "formats/open.hpp"
#include "formats/solutions.hpp"
#include "functions/calls.hpp"
#include "problem/description.hpp"
#include "report/layout.hpp"
#include "score/expectation.hpp"

namespace judge::commands {
namespace {

struct ListedProblem {
  fs::path path;
  Problem problem;  ///< Only its name, if it could not be read.
  bool was_read = false;
  std::optional<Error> error;  ///< Why it cannot be read or judged.
};

struct ProblemList {
  std::vector<ListedProblem> problems;
  bool detailed = false;  ///< One problem was asked for, so its cases and solutions are of interest.

  const Error* first_error() const;
  ExitStatus outcome() const {
    return first_error() != nullptr ? ExitStatus::could_not_judge : ExitStatus::fine;
  }
};

const Error* ProblemList::first_error() const {
  for (const ListedProblem& listed : problems) {
    if (listed.error) return &*listed.error;
  }
  return nullptr;
}

/// Throws for what is well-formed YAML, and yet stops any command that runs the cases.
void check_notations(const Problem& problem) {
  const std::optional<input::Description> description = description_of(problem);
  const auto narrowed = [](const std::optional<input::Description>& whole, const Written& overrides) {
    if (whole) return overrides.text.empty() ? *whole : whole->narrowed(overrides.text, overrides.where);
    throw Error(overrides.where, "this needs the input's description, and there is none",
                "add input_format to problem.yaml");
  };
  std::vector<std::optional<input::Description>> by_group;
  by_group.reserve(problem.groups.size());
  for (const Group& group : problem.groups)
    by_group.push_back(group.constraints ? narrowed(description, *group.constraints) : description);

  const functions::FunctionCalls calls(problem, description ? &*description : nullptr);
  for (const Case& test : problem.cases) {
    const auto* drawn = std::get_if<DrawnInput>(&test.input);
    if (drawn != nullptr && drawn->position == 0) {
      narrowed(by_group.at(test.group), drawn->set.text.empty() ? Written{"", test.where} : drawn->set);
      if (!drawn->size.empty()) input::parse_size(drawn->size, test.where);
    }
    const auto* arguments = std::get_if<FunctionArguments>(&test.input);
    if (arguments != nullptr && !problem.functions.empty()) calls.input_text(*arguments);
  }
}

/// The solutions of the problem in tests/b/ are b.cpp and b.py, which lie beside tests/.
void add_owning_sources(Problem& problem, const program::LanguageTable& languages) {
  const fs::path& own = problem.settings_folder;
  if (own.empty() || !problem.solutions.empty()) return;
  const fs::path contest = own.parent_path().parent_path();
  if (::access(contest.c_str(), R_OK) != 0) return;
  for (const fs::path& file : formats::list_folder(contest).files) {
    if (to_lower(file.stem().native()) == to_lower(own.filename().native()) &&
        formats::is_source_file(file, languages) && formats::ContestFolder(contest, file).own_folder() == own)
      problem.solutions.push_back(formats::find_solution(problem, display_path(file)));
  }
}

ListedProblem listed_problem(const fs::path& path, const program::LanguageTable& languages,
                             const std::function<Problem()>& read) {
  ListedProblem listed{.path = path, .problem = {.name = path.filename()}};
  try {
    listed.problem = read();
    listed.was_read = true;
    add_owning_sources(listed.problem, languages);
    check_notations(listed.problem);
  } catch (const Error& error) {
    listed.error = error;
  }
  return listed;
}

/// Every problem in reach; or the problem, the source or the folder of problems that the argument names.
ProblemList list_problems(Invocation& invocation) {
  const std::vector<std::string>& operands = invocation.arguments().operands();
  const bool is_source =
      !operands.empty() && formats::is_file(operands[0]) && !formats::is_problem_argument(operands[0]);
  const std::vector<fs::path> paths = operands.empty() ? formats::all_problems()
                                      : is_source      ? std::vector<fs::path>{operands[0]}
                                                       : formats::problems_in(operands[0]);
  ProblemList list{.detailed = is_source || (!operands.empty() &&
                                             paths == std::vector{formats::find_problem(operands[0])})};
  const program::LanguageTable languages(invocation.settings().languages);
  if (list.detailed) {
    Problem problem = open_target(invocation, {}).problem;
    list.problems = {listed_problem(paths[0], languages, [&] { return std::move(problem); })};
    return list;
  }
  for (const fs::path& path : paths)
    list.problems.push_back(listed_problem(path, languages, [&] { return formats::read_problem(path); }));
  return list;
}

std::string one_line_of(std::string_view text, std::size_t width) {
  return report::fit(replace_all(printable(text), "\n", " "), width);
}

std::string listed_text(const Blob& text, const Problem& problem) {
  if (!text.path().empty()) {
    return printable(
        (problem.unpacked.empty() ? display_path(text.path()) : text.path().filename()).native());
  }
  return text.size() == 0
             ? "empty"
             : one_line_of(replace_all(trim(text.view().bytes().substr(0, 100)), "\n", " / "), 22);
}

std::string listed_input(const Case& test, const Problem& problem) {
  if (const auto* text = std::get_if<Blob>(&test.input)) return listed_text(*text, problem);
  if (const auto* drawn = std::get_if<DrawnInput>(&test.input))
    return fmt::format("drawn with seed {}", drawn->seed);
  if (const auto* call = std::get_if<FunctionArguments>(&test.input))
    return one_line_of(clip(call->json, 100), 22);
  return "from " + printable(std::get<PrintedInput>(test.input).generator.source.path.filename().native());
}

report::Row summary_row(const Terminal& terminal, const ListedProblem& listed) {
  const Problem& problem = listed.problem;
  report::Row row = {terminal.paint(Style::bold, printable(problem.name))};
  if (listed.error)
    return {row[0], terminal.paint(Style::bad, listed.was_read ? "cannot be judged" : "cannot be read")};
  row.insert(row.end(), {one_line_of(problem.title, 24), count_of(problem.cases.size(), "case"),
                         count_of(problem.solutions.size(), "solution"),
                         problem.derived_time_limit ? "derived" : to_string(problem.time_limit),
                         to_string(problem.memory_limit)});
  return row;
}

void print_listed_section(Terminal& terminal, const report::Row& heading, std::vector<report::Row> rows) {
  if (rows.empty()) return;
  report::Row& painted = *rows.emplace(rows.begin());
  for (const std::string& title : heading) painted.push_back(terminal.paint(Style::dim, title));
  terminal.line();
  for (const std::string& line : report::tabulate(rows)) terminal.line("  " + line);
}

void print_problem_contents(Terminal& terminal, const Problem& problem) {
  std::vector<report::Row> cases;
  for (const Case& test : problem.cases) {
    const char* lacking = problem.reference ? "the reference's" : "none";
    cases.push_back({printable(test.name), listed_input(test, problem),
                     test.answer ? listed_text(*test.answer, problem) : terminal.paint(Style::dim, lacking)});
  }
  print_listed_section(terminal, {"case", "input", "answer"}, std::move(cases));

  std::vector<report::Row> subtasks;
  for (const Group& group : problem.groups) {
    if (!group.points) continue;
    subtasks.push_back(
        {printable(group.name), fmt::format("{}", *group.points), printable(join(group.depends_on, ", "))});
  }
  print_listed_section(terminal, {"subtask", "points", "depends on"}, std::move(subtasks));

  std::vector<report::Row> solutions;
  for (const Solution& solution : problem.solutions) {
    const bool is_reference = problem.reference && problem.reference->source.path == solution.source.path;
    solutions.push_back({printable(solution.name),
                         score::to_string(solution.expected) + (is_reference ? " (reference)" : "")});
  }
  print_listed_section(terminal, {"solution", "expected"}, std::move(solutions));
}

Json listed_problem_json(const ListedProblem& listed) {
  const Problem& problem = listed.problem;
  Json json = {{"name", problem.name},
               {"path", display_path(listed.path).string()},
               {"error", listed.error ? report::to_json(*listed.error) : Json()}};
  if (!listed.was_read) return json;
  json.update({{"title", problem.title},
               {"source", problem.source},
               {"layout", problem.format},
               {"time_limit_ms",
                problem.derived_time_limit ? Json() : Json(report::milliseconds_in(problem.time_limit))},
               {"memory_limit_kib", problem.memory_limit.bytes >> 10},
               {"cases", Json::array()},
               {"solutions", Json::array()}});
  for (const Case& test : problem.cases) json["cases"].push_back(test.name);
  for (const Solution& solution : problem.solutions) json["solutions"].push_back(solution.name);
  return json;
}

void print(Terminal& terminal, const ProblemList& list) {
  if (list.problems.empty()) terminal.note("there are no problems here; judge new starts one");
  std::vector<report::Row> rows;
  rows.reserve(list.problems.size());
  for (const ListedProblem& listed : list.problems) rows.push_back(summary_row(terminal, listed));
  for (const std::string& line :
       report::tabulate(rows, {report::Align::left, report::Align::left, report::Align::right,
                               report::Align::right, report::Align::right, report::Align::right})) {
    terminal.line(line);
  }
  if (list.detailed) print_problem_contents(terminal, list.problems[0].problem);
}

Json to_json(const ProblemList& list) {
  Json problems = Json::array();
  for (const ListedProblem& listed : list.problems) problems.push_back(listed_problem_json(listed));
  return {{"problems", problems}};
}

int run_list(Invocation& invocation) {
  const ProblemList list = list_problems(invocation);
  return invocation.conclude(
      list.outcome(), [&] { return to_json(list); }, [&] { print(invocation.terminal(), list); },
      list.first_error());
}

}  // namespace

Command list_command() {
  return {.name = "list",
          .operands = "[PROBLEM]",
          .summary = "List the problems, or one problem's cases and solutions",
          .description =
              "Lists the problems under the nearest problems/; without one, those in the current folder, or "
              "else the installed ones. Given a problem, shows what the judge finds in it. Nothing is run.",
          .most_operands = 1,
          .examples = {{"judge list", "Every problem"},
                       {"judge list zuma", "Its cases and solutions"},
                       {"judge list .", "The tests that lie in this folder"}},
          .run = run_list};
}

}  // namespace judge::commands

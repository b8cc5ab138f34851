#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "base/exit_status.hpp"
#include "base/observer.hpp"
#include "base/text.hpp"
#include "cli/invocation.hpp"
#include "commands/commands.hpp"
#include "formats/locate.hpp"
#include "formats/open.hpp"
#include "report/layout.hpp"
#include "score/expectation.hpp"

namespace judge::commands {
namespace {

struct ListedProblem {
  fs::path path;
  Problem problem;             ///< Only its name, if it could not be read.
  std::optional<Error> error;  ///< Why it could not.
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

/// Every problem in reach; or the problem, or the folder of problems, that the argument names.
ProblemList list_problems(const std::optional<std::string>& argument, Observer& observer) {
  const std::vector<fs::path> paths = argument ? formats::problems_in(*argument) : formats::all_problems();
  ProblemList list{.detailed = argument && paths == std::vector{formats::find_problem(*argument)}};
  for (const fs::path& path : paths) {
    ListedProblem& listed = list.problems.emplace_back(ListedProblem{.path = path});
    try {
      listed.problem = formats::read_problem(path);
    } catch (const Error& error) {
      if (list.detailed) throw;
      listed.problem.name = path.filename();
      listed.error = error;
    }
  }
  if (list.detailed) {
    for (const Warning& warning : list.problems[0].problem.warnings) observer.warn(warning);
  }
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
  if (listed.error) return {row[0], terminal.paint(Style::bad, "cannot be read")};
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
  if (listed.error) return json;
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
  const std::vector<std::string>& operands = invocation.arguments().operands();
  const ProblemList list =
      list_problems(operands.empty() ? std::nullopt : std::optional(operands[0]), invocation.terminal());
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

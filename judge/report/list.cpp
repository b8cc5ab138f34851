#include "report/list.hpp"

#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "grade/expectation.hpp"
#include "report/layout.hpp"

namespace judge::report {
namespace {

constexpr std::array<std::string_view, 4> layout_names = {"native", "loose", "kattis", "polygon"};

std::string one_line_of(std::string_view text, std::size_t width) {
  return fit(replace_all(printable(text), "\n", " "), width);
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

Row summary_row(const Terminal& terminal, const workflow::ListedProblem& listed) {
  const Problem& problem = listed.problem;
  Row row = {terminal.paint(Style::bold, printable(problem.name))};
  if (listed.error) return {row[0], terminal.paint(Style::bad, "cannot be read")};
  row.insert(row.end(), {one_line_of(problem.title, 24), count_of(problem.cases.size(), "case"),
                         count_of(problem.solutions.size(), "solution"),
                         problem.derived_time_limit ? "derived" : to_string(problem.time_limit),
                         to_string(problem.memory_limit)});
  return row;
}

void print_listed_section(Terminal& terminal, const Row& heading, std::vector<Row> rows) {
  if (rows.empty()) return;
  Row& painted = *rows.emplace(rows.begin());
  for (const std::string& title : heading) painted.push_back(terminal.paint(Style::dim, title));
  terminal.line();
  for (const std::string& line : tabulate(rows)) terminal.line("  " + line);
}

void print_problem_contents(Terminal& terminal, const Problem& problem) {
  std::vector<Row> cases;
  for (const Case& test : problem.cases) {
    const char* lacking = problem.reference ? "the reference's" : "none";
    cases.push_back({printable(test.name), listed_input(test, problem),
                     test.answer ? listed_text(*test.answer, problem) : terminal.paint(Style::dim, lacking)});
  }
  print_listed_section(terminal, {"case", "input", "answer"}, std::move(cases));

  std::vector<Row> subtasks;
  for (const Group& group : problem.groups) {
    if (!group.points) continue;
    subtasks.push_back(
        {printable(group.name), fmt::format("{}", *group.points), printable(join(group.depends_on, ", "))});
  }
  print_listed_section(terminal, {"subtask", "points", "depends on"}, std::move(subtasks));

  std::vector<Row> solutions;
  for (const Solution& solution : problem.solutions) {
    const bool is_reference = problem.reference && problem.reference->source.path == solution.source.path;
    solutions.push_back({printable(solution.name),
                         grade::to_string(solution.expected) + (is_reference ? " (reference)" : "")});
  }
  print_listed_section(terminal, {"solution", "expected"}, std::move(solutions));
}

Json listed_problem_json(const workflow::ListedProblem& listed) {
  const Problem& problem = listed.problem;
  Json json = {{"name", problem.name},
               {"path", display_path(listed.path).string()},
               {"error", listed.error ? to_json(*listed.error) : Json()}};
  if (listed.error) return json;
  json.update(
      {{"title", problem.title},
       {"source", problem.source},
       {"layout", layout_names.at(static_cast<std::size_t>(problem.layout))},
       {"time_limit_ms", problem.derived_time_limit ? Json() : Json(milliseconds_in(problem.time_limit))},
       {"memory_limit_kib", problem.memory_limit.bytes >> 10},
       {"cases", Json::array()},
       {"solutions", Json::array()}});
  for (const Case& test : problem.cases) json["cases"].push_back(test.name);
  for (const Solution& solution : problem.solutions) json["solutions"].push_back(solution.name);
  return json;
}

}  // namespace

void print(Terminal& terminal, const workflow::ProblemList& list) {
  if (list.problems.empty()) terminal.note("there are no problems here; judge new starts one");
  std::vector<Row> rows;
  rows.reserve(list.problems.size());
  for (const workflow::ListedProblem& listed : list.problems) rows.push_back(summary_row(terminal, listed));
  for (const std::string& line :
       tabulate(rows, {Align::left, Align::left, Align::right, Align::right, Align::right, Align::right})) {
    terminal.line(line);
  }
  if (list.detailed) print_problem_contents(terminal, list.problems[0].problem);
}

Json to_json(const workflow::ProblemList& list) {
  Json problems = Json::array();
  for (const workflow::ListedProblem& listed : list.problems) problems.push_back(listed_problem_json(listed));
  return {{"problems", problems}};
}

}  // namespace judge::report

#include "commands/listen/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/shell.hpp"
#include "base/text.hpp"

namespace judge::commands::listen {

void print(Terminal& terminal, const ReceivedProblem& problem) {
  const std::string title = terminal.paint(Style::bold, printable(clip(problem.title, 200)));
  if (!problem.is_new) {
    terminal.line(fmt::format("{}: already in {}, left as it is", title,
                              printable(display_path(problem.folder).string())));
    return;
  }
  terminal.line(fmt::format("{}: {}", title, count_of(problem.cases, "sample")));
  terminal.line("  judge submit " + printable(shell_quote(display_path(problem.solution).string())));
}

Json to_json(const ListenResult& result) {
  Json problems = Json::array();
  for (const ReceivedProblem& problem : result.problems) {
    problems.push_back({{"problem", problem.folder.filename().string()},
                        {"title", problem.title},
                        {"folder", problem.folder.string()},
                        {"new", problem.is_new},
                        {"solution", problem.is_new ? Json(problem.solution.string()) : Json()},
                        {"cases", problem.cases}});
  }
  return {{"port", result.port}, {"problems", std::move(problems)}};
}

}  // namespace judge::commands::listen

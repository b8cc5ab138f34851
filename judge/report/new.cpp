#include "report/new.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/shell.hpp"
#include "base/text.hpp"
#include "report/layout.hpp"

namespace judge::report {

void print(Terminal& terminal, const workflow::StartedProblem& started) {
  terminal.line(
      fmt::format("Started {} as a small example to edit:", terminal.paint(Style::bold, started.name)));
  for (const fs::path& file : started.files) terminal.line("  " + printable(display_path(file).native()));
  const std::string problem = shell_quote(started.argument);
  terminal.line();
  terminal.line("Try:");
  for (const std::string& line :
       tabulate({{"judge verify " + problem, terminal.paint(Style::dim, "check cases and solutions")},
                 {"judge gen " + problem, terminal.paint(Style::dim, "print a random input")},
                 {fmt::format("judge stress {} overflow.cpp", problem),
                  terminal.paint(Style::dim, "find an input that breaks it")}})) {
    terminal.line("  " + line);
  }
}

Json to_json(const workflow::StartedProblem& started) {
  Json files = Json::array();
  for (const fs::path& file : started.files) files.push_back(display_path(file).string());
  return {{"problem", started.name}, {"files", files}};
}

}  // namespace judge::report

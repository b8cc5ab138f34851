#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/shell.hpp"
#include "base/text.hpp"
#include "cli/invocation.hpp"
#include "commands/commands.hpp"
#include "formats/folder.hpp"
#include "formats/problem_writer.hpp"
#include "report/layout.hpp"

namespace judge::commands {
namespace {

struct StartedProblem {
  std::string name;
  std::string argument;  ///< What to type for PROBLEM in the current folder.
  std::vector<fs::path> files;
};

constexpr std::string_view problem_template =
#include "commands/embedded/new/problem.yaml.inc"
    ;
constexpr std::string_view statement_template =
#include "commands/embedded/new/statement.md.inc"
    ;
constexpr std::string_view samples_template =
#include "commands/embedded/new/samples.yaml.inc"
    ;
constexpr std::string_view reference_template =
#include "commands/embedded/new/main.cpp.inc"
    ;
constexpr std::string_view wrong_solution_template =
#include "commands/embedded/new/overflow.cpp.inc"
    ;

std::string title_for_name(std::string name) {
  std::replace_if(
      name.begin(), name.end(), [](char letter) { return letter == '-' || letter == '_'; }, ' ');
  name[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])));
  return name;
}

formats::NewProblem problem_from_template(const std::string& name) {
  const std::string title = title_for_name(name);
  return {name,
          {{"problem.yaml", replace_all(problem_template, "{title}", formats::yaml_scalar(title))},
           {"statement.md", replace_all(statement_template, "{title}", title)},
           {"testcases/samples.yaml", std::string(samples_template)},
           {"solutions/main.cpp", std::string(reference_template)},
           {"solutions/overflow.cpp", std::string(wrong_solution_template)}}};
}

/// Writes a small, complete problem. `name` may be a path. Throws rather than touch a folder that is in use.
StartedProblem start_problem(const std::string& name) {
  const fs::path typed = formats::full_path(name);
  const std::string own_name = typed.filename();
  if (trim(name).empty() || own_name.empty() || own_name[0] == '.' || own_name[0] == '-' ||
      printable(name) != name || name.find_first_of("\n\t") != std::string::npos) {
    throw Error(fmt::format("\"{}\" cannot name a problem", printable(name)), "use a name such as two-sum");
  }
  const fs::path folder = formats::new_problem_folder(typed.parent_path(), own_name);
  if (formats::is_present(folder) && !(formats::is_folder(folder) && fs::is_empty(folder))) {
    throw Error(fmt::format("{} exists already", display_path(folder).string()), "choose another name");
  }
  const bool goes_by_name = folder.parent_path() == fs::current_path() / "problems";
  const std::string argument = goes_by_name ? own_name : display_path(folder).string();
  return {own_name, argument,
          formats::write_new_problem(typed.parent_path(), problem_from_template(own_name))};
}

void print(Terminal& terminal, const StartedProblem& started) {
  terminal.line(
      fmt::format("Started {} as a small example to edit:", terminal.paint(Style::bold, started.name)));
  for (const fs::path& file : started.files) terminal.line("  " + printable(display_path(file).native()));
  const std::string problem = shell_quote(started.argument);
  terminal.line();
  terminal.line("Try:");
  for (const std::string& line :
       report::tabulate({{"judge verify " + problem, terminal.paint(Style::dim, "check cases and solutions")},
                         {"judge gen " + problem, terminal.paint(Style::dim, "print a random input")},
                         {fmt::format("judge stress {} overflow.cpp", problem),
                          terminal.paint(Style::dim, "find an input that breaks it")}})) {
    terminal.line("  " + line);
  }
}

Json to_json(const StartedProblem& started) {
  Json files = Json::array();
  for (const fs::path& file : started.files) files.push_back(display_path(file).string());
  return {{"problem", started.name}, {"files", files}};
}

int run_new(Invocation& invocation) {
  const StartedProblem started = start_problem(invocation.arguments().operands().at(0));
  return invocation.conclude(
      ExitStatus::fine, [&] { return to_json(started); }, [&] { print(invocation.terminal(), started); });
}

}  // namespace

Command new_command() {
  return {.name = "new",
          .operands = "NAME",
          .summary = "Start a problem from a template",
          .description =
              "Writes a small problem that works as it is: a description, two cases, a reference and a wrong "
              "solution. It goes into the folder NAME, or into problems/NAME if there is a problems/ here. "
              "Nothing is overwritten.",
          .fewest_operands = 1,
          .most_operands = 1,
          .examples = {{"judge new two-sum", "Start a problem"},
                       {"judge new round-3/a", "Start one in another folder"}},
          .run = run_new};
}

}  // namespace judge::commands

#include "commands/export/report.hpp"

#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "cli/target.hpp"
#include "commands/commands.hpp"

namespace judge::commands {
namespace {

int run_export(Invocation& invocation) {
  Target target = open_target(invocation, {1, 1});
  grade::Context context(invocation.session(), std::move(target.problem));
  const exporting::ExportResult result =
      exporting::export_problem(context, target.operands[0], invocation.terminal());
  return invocation.conclude(
      ExitStatus::fine, [&] { return exporting::to_json(result); },
      [&] { exporting::print(invocation.terminal(), result); });
}

}  // namespace

Command export_command() {
  return {
      .name = "export",
      .operands = "PROBLEM OUT",
      .summary = "Write a problem as a Kattis package",
      .description =
          "Writes the problem's cases, limits, checker and solutions as a package for Kattis, DOMjudge and "
          "problemtools, with an input validator made from its description. OUT is a new folder, or a .zip.",
      .fewest_operands = 2,
      .most_operands = 2,
      .groups = {{"Cases", {option::tests}}, option::problem_group(), option::session_group()},
      .examples = {{"judge export bomberman bomberman.zip", "Make a package to upload"}},
      .run = run_export};
}

}  // namespace judge::commands

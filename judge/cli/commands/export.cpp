#include "report/export.hpp"

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/target.hpp"

namespace judge::cli {
namespace {

int run_export(Invocation& invocation) {
  Target target = open_target(invocation, {1, 1});
  grade::Grader grader(invocation.session(), std::move(target.problem));
  const workflow::ExportResult result =
      workflow::export_problem(grader, target.operands[0], invocation.terminal());
  return invocation.conclude(
      workflow::Outcome::fine, [&] { return report::to_json(result); },
      [&] { report::print(invocation.terminal(), result); });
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

}  // namespace judge::cli

#include "commands/export/report.hpp"

#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "cli/target.hpp"
#include "commands/commands.hpp"

namespace judge::commands {
namespace {

constexpr Option layout_option{"--layout", "NAME", "kattis (default), or domjudge for its importer",
                               "kattis domjudge"};

exporting::Layout chosen_layout(const Arguments& arguments) {
  const std::string name = arguments.text(layout_option).value_or("kattis");
  if (name == "kattis") return exporting::Layout::kattis;
  if (name == "domjudge") return exporting::Layout::domjudge;
  throw Error(location_of(layout_option), "expected kattis or domjudge, got \"" + name + "\"");
}

int run_export(Invocation& invocation) {
  const exporting::Layout layout = chosen_layout(invocation.arguments());
  Target target = open_target(invocation, {1, 1});
  grade::Context context(invocation.session(), std::move(target.problem));
  const exporting::ExportResult result =
      exporting::export_problem(context, target.operands[0], layout, invocation.terminal());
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
      .groups = {{"Package", {layout_option}},
                 {"Cases", {option::tests}},
                 option::problem_group(),
                 option::session_group()},
      .examples = {{"judge export bomberman bomberman.zip", "Make a package to upload"},
                   {"judge export bomberman bomberman.zip --layout domjudge", "Make one for DOMjudge"}},
      .run = run_export};
}

}  // namespace judge::commands

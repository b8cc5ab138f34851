#include "commands/harden/report.hpp"

#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "cli/target.hpp"
#include "commands/commands.hpp"
#include "formats/native/case_file.hpp"

namespace judge::commands {
namespace {

constexpr Option harden_budget{"--budget", "TIME", "Time for all the searches together (default: 1m)"};
constexpr Option harden_generator{"--generator", "PROGRAM",
                                  "Take inputs from this command, as in 'gen.py {seed}'"};
constexpr Option harden_save{option::save.name, "", "Add the cases that were found, and update the lock"};
constexpr Option harden_name{option::name.name, "NAME", "What to call the saved cases (default: hardened)"};

int run_harden(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  if (arguments.has(harden_name) && !arguments.has(harden_save))
    throw Error(location_of(harden_name), "this names the saved cases, and nothing is saved", "add --save");
  harden::HardenRequest request{.build = invocation.build_options(), .save = arguments.has(harden_save)};
  request.budget = arguments.duration(harden_budget).value_or(request.budget);
  request.seed = arguments.number(option::seed).value_or(request.seed);
  request.name = arguments.text(harden_name).value_or(request.name);
  formats::check_case_name(request.name, location_of(harden_name));

  Target target = open_target(invocation, {});
  request.generator = target.problem.generator;
  if (const auto generator = tool_given(arguments, harden_generator, target.problem))
    request.generator = generator;
  grade::Context context(invocation.session(), std::move(target.problem));
  const harden::HardenResult result = harden::harden(context, request, invocation.terminal());

  std::vector<std::string> words =
      arguments.repeat({harden_budget, harden_generator, option::seed, option::tests});
  words.insert(words.begin(), target.problem_words.begin(), target.problem_words.end());
  words.insert(words.begin(), "harden");
  words.emplace_back(harden_save.name);
  const bool could_save = !request.save && !context.problem.cases_folder.empty();
  return invocation.conclude(
      exit_status_of(result), [&] { return harden::to_json(result); },
      [&] { harden::print(invocation.terminal(), result, could_save ? invocation.command_line(words) : ""); },
      result.error ? &*result.error : nullptr,
      [&](report::Document& document) { describe(document, result); });
}

}  // namespace

Command harden_command() {
  return {
      .name = "harden",
      .operands = "[PROBLEM]",
      .summary = "Find cases that stop the wrong and slow solutions",
      .description =
          "Runs the solutions that are expected to fail on the cases. Wherever one still passes, it looks "
          "for an input that stops it, within that subtask's constraints: as stress does for a wrong "
          "solution, and as profile does for a slow one. It names those that survive, and the cases that add "
          "nothing.",
      .most_operands = 1,
      .groups = {{"Search", {harden_budget, option::seed, harden_generator, harden_save, harden_name}},
                 {"Cases", {option::tests}},
                 option::problem_group(),
                 {"Building", {option::flags, option::debug}},
                 option::session_group(),
                 option::report_group()},
      .examples = {{"judge harden bomberman", "See whether the cases stop every solution that should fail"},
                   {"judge harden zuma --save --budget 5m", "Add cases for those that they do not"}},
      .run = run_harden};
}

}  // namespace judge::commands

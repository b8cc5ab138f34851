#include "commands/mutate/report.hpp"

#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "cli/target.hpp"
#include "commands/commands.hpp"

namespace judge::commands {
namespace {

constexpr Option mutation_budget{"--budget", "TIME",
                                 "Time for all but building the problem's own programs (default: 2m)"};
constexpr Option mutation_generator{"--generator", "PROGRAM",
                                    "Stress-test survivors with this command, as in 'gen.py {seed}'"};
constexpr Option save_killers{option::save.name, "", "Add a few cases that kill every missed mutant"};
constexpr Option group_name{option::name.name, "NAME", "The group of the saved cases (default: mutants)"};

mutate::MutateRequest mutate_request(const Arguments& arguments, const Problem& problem) {
  if (arguments.has(group_name) && !arguments.has(save_killers)) {
    throw Error(location_of(group_name), "this names the saved cases, and nothing is saved", "add --save");
  }
  mutate::MutateRequest request{.save = arguments.has(save_killers)};
  request.budget = arguments.duration(mutation_budget).value_or(request.budget);
  request.seed = arguments.number(option::seed).value_or(request.seed);
  request.group = arguments.text(group_name).value_or(request.group);
  request.generator = tool_given(arguments, mutation_generator, problem);
  return request;
}

int run_mutate(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  Target target = open_target(invocation, {});
  const mutate::MutateRequest request = mutate_request(arguments, target.problem);
  grade::Context context(invocation.session(), std::move(target.problem));
  const mutate::MutateResult result = mutate::mutate(context, request, invocation.terminal());

  std::vector<std::string> words = arguments.repeat({mutation_budget, mutation_generator, option::seed});
  words.insert(words.begin(), target.problem_words.begin(), target.problem_words.end());
  words.insert(words.begin(), "mutate");
  words.emplace_back(save_killers.name);
  const std::optional<Error> error = mutate::error_of(result);
  return invocation.conclude(
      exit_status_of(result), [&] { return mutate::to_json(result); },
      [&] { mutate::print(invocation.terminal(), result, invocation.command_line(words)); },
      error ? &*error : nullptr, [&](report::Document& document) { describe(document, result); });
}

}  // namespace

Command mutate_command() {
  return {
      .name = "mutate",
      .operands = "[PROBLEM]",
      .summary = "Find the bugs that a problem's cases would miss",
      .description =
          "Makes small wrong variants of the reference and runs each on the cases. One that passes them all "
          "is "
          "stress-tested against the reference, and an input that it fails on proves that the cases miss a "
          "real bug. The reference's file is never changed.",
      .fewest_operands = 0,
      .most_operands = 1,
      .groups = {{"Mutating", {mutation_budget, option::seed, mutation_generator, save_killers, group_name}},
                 option::problem_group(),
                 option::session_group(),
                 option::report_group()},
      .examples = {{"judge mutate twice-largest", "See which bugs the cases would let through"},
                   {"judge mutate zuma --save --budget 5m", "Add cases that catch them"}},
      .run = run_mutate};
}

}  // namespace judge::commands

#include "commands/profile/report.hpp"

#include <nlohmann/json.hpp>

#include "cli/draft.hpp"
#include "cli/options.hpp"
#include "cli/target.hpp"
#include "commands/commands.hpp"

namespace judge::commands {
namespace {

constexpr Option profile_budget{"--budget", "TIME",
                                "How long to search for the slowest input (default: 10s)"};

int run_profile(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  Target target = open_target(invocation, {1, 1, true});
  profile::ProfileRequest request{
      .solution = solution_of(invocation, target.problem, target.operands.front()),
      .build = invocation.build_options()};
  request.budget = arguments.duration(profile_budget).value_or(request.budget);
  request.seed = arguments.number(option::seed).value_or(request.seed);
  for (const std::string& text : arguments.all(option::set)) {
    request.overrides.push_back({text, location_of(option::set)});
  }
  if (arguments.has(option::save)) request.save_as = arguments.text(option::name).value_or("");

  const std::optional<input::Draft> draft = cli::use_draft(invocation, target.problem);
  grade::Context context(invocation.session(), std::move(target.problem));
  profile::ProfileResult result = profile::profile(context, request, invocation.terminal());
  if (draft) result.guessed = draft->guessed;
  return invocation.conclude(
      exit_status_of(result), [&] { return cli::with_draft(profile::to_json(result), draft); },
      [&] {
        profile::print(invocation.terminal(), result);
        cli::print_draft_caveat(invocation.terminal(), draft);
      },
      nullptr, [&](report::Document& document) { describe(document, result); });
}

}  // namespace

Command profile_command() {
  return {
      .name = "profile",
      .operands = "[PROBLEM] SOLUTION",
      .summary = "Show how time grows, and find the slowest input",
      .description =
          "Times the solution at growing values of each variable of the input format, fits the growth and "
          "projects the time at the bounds. Then searches for the slowest valid input, among keys that "
          "collide in hash tables, shapes such as sorted lists and paths, and edits of the slowest so far.",
      .most_operands = 2,
      .groups = {{"Search",
                  {profile_budget, option::seed, option::set, option::statement, option::save, option::name}},
                 option::problem_group(),
                 option::build_group(),
                 option::session_group(),
                 option::report_group()},
      .examples = {{"judge profile bomberman simulate.cpp", "See why the plain simulation cannot pass"},
                   {"judge profile a.cpp --input-format 'n: 1..2e5; a[n]: 1..1e9' --save",
                    "Keep the slowest input as a case"}},
      .run = run_profile};
}

}  // namespace judge::commands

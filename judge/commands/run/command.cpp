#include "commands/run/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/last_failure.hpp"
#include "cli/options.hpp"
#include "cli/target.hpp"
#include "commands/commands.hpp"
#include "formats/locate.hpp"
#include "suite/selection.hpp"

namespace judge::commands {
namespace {

constexpr Option run_last{"--last", "", "Take the input on which this solution failed last"};
constexpr Option run_case{option::cases.name, "NAME", "Take the input of this case"};
constexpr Option run_local{"--local", "", "Define LOCAL and your debug macros, and not ONLINE_JUDGE"};
constexpr Option run_gdb{"--gdb", "", "Build without optimising, and run under gdb"};
constexpr Option run_print_path{"--print-path", "", "Only build, and print the path of the program"};

const Case& one_case(const Problem& problem, const std::vector<std::string>& names) {
  for (const Case& test : problem.cases) {
    if (!names.empty() && test.name == names.back()) return test;
  }
  const std::vector<std::size_t> selected = suite::select_cases(problem, names);
  if (selected.size() == 1) return problem.cases[selected.front()];
  std::vector<std::string> choices;
  choices.reserve(selected.size());
  for (const std::size_t index : selected) choices.push_back(printable(problem.cases[index].name));
  throw Error(fmt::format("`judge run` takes one case, and there are {}", choices.size()),
              "name one with --case: " + join_some(choices, 6));
}

/// Without a case, a file at hand runs as it is, even while the problem around it is broken.
Target open_for_run(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  if (arguments.has(run_case) || arguments.has(option::tests) || arguments.operands().size() != 1)
    return open_target(invocation, {1, 1, true});
  const std::string& operand = arguments.operands().front();
  Target target{.operands = {operand}};
  std::error_code error;
  if (!fs::exists(operand, error)) {
    const Problem around = formats::open_problem_around(operand);
    target.problem.solutions = around.solutions;
    target.problem.solutions_folder = around.solutions_folder;
    target.problem.solution_defaults = around.solution_defaults;
    target.problem.memory_limit = around.memory_limit;
    target.problem.unpacked = around.unpacked;
  }
  apply_overrides(arguments, target.problem);
  return target;
}

/// `given` says what to run, and `invocation` has the session and prints.
int run_as_given(Invocation& invocation, Invocation& given) {
  const Arguments& arguments = given.arguments();
  if (arguments.has(run_gdb) && !arguments.has(run_print_path) && invocation.wants_json())
    throw Error("--gdb needs the terminal, so it does not go with --json");
  Target target = open_for_run(given);
  run::RunRequest request{.solution = solution_of(given, target.problem, target.operands.front()),
                          .build = given.build_options(),
                          .action = arguments.has(run_print_path) ? run::Action::build_only
                                    : arguments.has(run_gdb)      ? run::Action::debug
                                                                  : run::Action::run,
                          .capture = invocation.wants_json()};
  request.build.local = arguments.has(run_local);
  request.build.for_debugger = arguments.has(run_gdb);
  request.build.unconfined = true;
  if (arguments.has(run_print_path) && arguments.has(option::no_cache))
    throw Error("--no-cache keeps no program, so it does not go with --print-path");

  const grade::Context context(invocation.session(), std::move(target.problem));
  if (arguments.has(run_case) || arguments.has(option::tests))
    request.test = &one_case(context.problem, arguments.all(run_case));
  const run::RunResult result = run::run_once(context, request, invocation.terminal());
  return invocation.conclude(
      exit_status_of(result), [&] { return run::to_json(result); },
      [&] { run::print(invocation.terminal(), result, request.action); });
}

int run_solution(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  if (!arguments.has(run_last)) return run_as_given(invocation, invocation);
  if (arguments.has(run_case) || arguments.has(option::tests))
    throw Error("--last names the input already, so it does not go with --case or --tests");
  const std::string solution = arguments.operands().empty()
                                   ? open_target(invocation, {1, 1, true}).operands.front()
                                   : arguments.operands().back();
  std::optional<cli::LastFailure> last = cli::last_failure_of(invocation.session().cache, solution);
  std::error_code error;
  if (last) fs::current_path(last->folder, error);
  if (!last || error) {
    throw Error(fmt::format("no failure of {} is on record", printable(solution)),
                "`judge submit` and `judge stress` keep the latest in the cache");
  }
  const Command command = run_command();
  program::append(last->words, arguments.repeat(cli::options_of(command)));
  Cancellation unused;
  Invocation given(command, Arguments(command, last->words), invocation.terminal(), unused);
  return run_as_given(invocation, given);
}

}  // namespace

Command run_command() {
  return {
      .name = "run",
      .operands = "[PROBLEM] SOLUTION",
      .summary = "Compile a solution and run it once on standard input",
      .description =
          "Compiles the solution and runs it once, in the current folder, with no sandbox and no time limit, "
          "on standard input, on a case or on its latest failure. Its time and memory go to standard error. "
          "The memory limit sizes the stack and a runtime's heap. With an interactor, the dialogue is shown.",
      .most_operands = 2,
      .groups = {{"Input", {run_last, run_case, option::tests}},
                 {"Debugging", {run_local, run_gdb, run_print_path}},
                 option::build_group(),
                 cli::settings_of_a_run(),
                 {"Running", {option::no_sandbox, option::no_cache}}},
      .examples = {{"judge run a.cpp < 1.in", "Run on one input"},
                   {"judge run a.cpp --last --local", "Run the latest failure with your debug output"},
                   {"judge run a.cpp --case samples/2 --gdb", "Debug one case"}},
      .run = run_solution};
}

}  // namespace judge::commands

#include "commands/run/report.hpp"

#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "cli/target.hpp"
#include "commands/commands.hpp"
#include "formats/locate.hpp"

namespace judge::commands {
namespace {

int run_solution(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  const std::string& operand = arguments.operands().front();
  // A file at hand runs even while the problem around it is broken.
  std::error_code error;
  Problem problem = fs::exists(operand, error) ? Problem() : formats::open_problem_around(operand);
  apply_overrides(arguments, problem);

  const run::RunRequest request{.solution = solution_of(invocation, problem, operand),
                                .build = invocation.build_options(),
                                .memory_limit = problem.memory_limit,
                                .capture = invocation.wants_json()};
  const run::RunResult result = run::run_once(invocation.session(), request, invocation.terminal());
  return invocation.conclude(
      exit_status_of(result), [&] { return run::to_json(result); },
      [&] { run::print(invocation.terminal(), result); });
}

}  // namespace

Command run_command() {
  constexpr Option memory{option::memory_limit.name, option::memory_limit.value,
                          "The size of the stack and of a runtime's heap (default: 1024MiB)"};
  return {
      .name = "run",
      .operands = "SOLUTION",
      .summary = "Compile a solution and run it once on standard input",
      .description =
          "Compiles the solution and runs it once, in the current folder, with no sandbox and no time limit. "
          "Its time and memory go to standard error.",
      .fewest_operands = 1,
      .most_operands = 1,
      .groups = {option::build_group(), {"Running", {memory, option::no_sandbox, option::no_cache}}},
      .examples = {{"judge run a.cpp < 1.in", "Run on one input"},
                   {"judge run a.cpp --debug --flags -DLOCAL", "Type the input, with sanitizers on"}},
      .run = run_solution};
}

}  // namespace judge::commands

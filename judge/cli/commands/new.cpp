#include "workflow/new.hpp"

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/invocation.hpp"
#include "report/new.hpp"

namespace judge::cli {
namespace {

int run_new(Invocation& invocation) {
  const workflow::StartedProblem started = workflow::start_problem(invocation.arguments().operands().at(0));
  return invocation.conclude(
      workflow::Outcome::fine, [&] { return report::to_json(started); },
      [&] { report::print(invocation.terminal(), started); });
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

}  // namespace judge::cli

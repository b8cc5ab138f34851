#include "workflow/list.hpp"

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/invocation.hpp"
#include "report/list.hpp"

namespace judge::cli {
namespace {

int run_list(Invocation& invocation) {
  const std::vector<std::string>& operands = invocation.arguments().operands();
  const workflow::ProblemList list = workflow::list_problems(
      operands.empty() ? std::nullopt : std::optional(operands[0]), invocation.terminal());
  return invocation.conclude(
      list.outcome(), [&] { return report::to_json(list); },
      [&] { report::print(invocation.terminal(), list); }, list.first_error());
}

}  // namespace

Command list_command() {
  return {.name = "list",
          .operands = "[PROBLEM]",
          .summary = "List the problems, or one problem's cases and solutions",
          .description =
              "Lists the problems under the nearest problems/; without one, those in the current folder, or "
              "else the installed ones. Given a problem, shows what the judge finds in it. Nothing is run.",
          .most_operands = 1,
          .examples = {{"judge list", "Every problem"},
                       {"judge list zuma", "Its cases and solutions"},
                       {"judge list .", "The tests that lie in this folder"}},
          .run = run_list};
}

}  // namespace judge::cli

#include "report/validate.hpp"

#include <unistd.h>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/target.hpp"
#include "formats/folder.hpp"
#include "formats/locate.hpp"

namespace judge::cli {
namespace {

constexpr Option lenient_option{"--lenient", "",
                                "Forgive the layout: extra spaces, CRLF, a missing last newline"};

std::vector<workflow::InputToValidate> inputs_to_validate(const std::vector<std::string>& operands) {
  std::vector<workflow::InputToValidate> inputs;
  for (const std::string& operand : operands) {
    if (operand == "-") {
      inputs.push_back({"standard input", Blob(read_to_end(STDIN_FILENO, "standard input"))});
    } else if (!formats::is_present(operand) && formats::is_problem_argument(operand)) {
      throw Error("no input file is named after the problem",
                  "name some, or - for standard input; `judge verify` checks a problem's own cases");
    } else {
      for (workflow::InputToValidate& input : workflow::inputs_at(operand))
        inputs.push_back(std::move(input));
    }
  }
  return inputs;
}

int run_validate(Invocation& invocation) {
  Target target = open_target(invocation, {1, Command::any_number});
  const std::vector<workflow::InputToValidate> inputs = inputs_to_validate(target.operands);
  const input::Layout layout =
      invocation.arguments().has(lenient_option) ? input::Layout::lenient : input::Layout::strict;
  const grade::Grader grader(invocation.session(), std::move(target.problem));
  const workflow::ValidateResult result =
      workflow::validate_inputs(grader, inputs, layout, invocation.terminal());
  return invocation.conclude(
      outcome_of(result), [&] { return report::to_json(result); },
      [&] { report::print(invocation.terminal(), result); });
}

}  // namespace

Command validate_command() {
  return {.name = "validate",
          .operands = "[PROBLEM] FILE...",
          .summary = "Check inputs against the description",
          .description =
              "Checks each file against the problem's description and its validator programs, and points at "
              "the first "
              "thing that is wrong. A folder stands for the .in files in it, and - for standard input.",
          .fewest_operands = 1,
          .most_operands = Command::any_number,
          .groups = {{"Options", {option::input_format, lenient_option}}, option::session_group()},
          .examples = {{"judge validate bomberman big.in", "Check one file"},
                       {"judge validate tests --lenient --input-format 'n: 1..9; a[n]: 1..n'",
                        "Check a folder of samples"}},
          .run = run_validate};
}

}  // namespace judge::cli

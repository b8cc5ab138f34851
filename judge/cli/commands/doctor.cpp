#include "report/doctor.hpp"

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/invocation.hpp"

namespace judge::cli {
namespace {

int run_doctor(Invocation& invocation) {
  const workflow::Checkup checkup = workflow::examine_machine(invocation.session());
  return invocation.conclude(
      workflow::Outcome::fine, [&] { return report::to_json(checkup); },
      [&] { report::print(invocation.terminal(), checkup); });
}

}  // namespace

Command doctor_command() {
  return {
      .name = "doctor",
      .summary = "Show the toolchains, the sandbox and the cache",
      .description =
          "Lists the toolchains found and the packages of those that are missing, the sandbox's guards that "
          "this kernel enforces, the settings files in use and the size of the cache.",
      .examples = {{"judge doctor", "See which languages can be judged here"}},
      .run = run_doctor};
}

}  // namespace judge::cli

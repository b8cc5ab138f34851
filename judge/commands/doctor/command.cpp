#include "commands/doctor/report.hpp"

#include <nlohmann/json.hpp>

#include "cli/invocation.hpp"
#include "commands/commands.hpp"

namespace judge::commands {
namespace {

int run_doctor(Invocation& invocation) {
  const doctor::MachineStatus status = doctor::examine_machine(invocation.session());
  return invocation.conclude(
      ExitStatus::fine, [&] { return doctor::to_json(status); },
      [&] { doctor::print(invocation.terminal(), status); });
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

}  // namespace judge::commands

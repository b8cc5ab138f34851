#include "commands/doctor/report.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/invocation.hpp"
#include "commands/commands.hpp"

namespace judge::commands {
namespace {

constexpr Option try_option{"--try", "", "Build and run a tiny program in each toolchain"};

int run_doctor(Invocation& invocation) {
  doctor::MachineStatus status = doctor::examine_machine(invocation.session());
  if (invocation.arguments().has(try_option))
    doctor::try_toolchains(invocation.session(), status, invocation.terminal());
  const bool all_work =
      std::ranges::all_of(status.trials, [](const auto& trial) { return trial.second.works; });
  return invocation.conclude(
      all_work ? ExitStatus::fine : ExitStatus::found_failure, [&] { return doctor::to_json(status); },
      [&] { doctor::print(invocation.terminal(), status); });
}

}  // namespace

Command doctor_command() {
  return {
      .name = "doctor",
      .summary = "Show the toolchains, the sandbox and the cache",
      .description =
          "Lists the toolchains found and the packages of those that are missing, the sandbox's guards that "
          "this kernel enforces, the limits that get in the way, the settings files in use and the size of "
          "the cache.",
      .groups = {{"Checks", {try_option}}},
      .examples = {{"judge doctor", "See which languages can be judged here"},
                   {"judge doctor --try", "Also see that each of them works"}},
      .run = run_doctor};
}

}  // namespace judge::commands

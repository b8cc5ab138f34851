#include "process/translate.hpp"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <system_error>

#include "process/machine.hpp"
#include "process/which.hpp"

namespace judge::process {
namespace {

// Empty if there is none, which the launcher then fails to start.
std::string executable_of(const Command& command) {
  if (command.argv.empty()) throw Error("cannot run an empty command");
  const std::string& name = command.argv.front();
  return name.find('/') != std::string::npos ? name : which(name).value_or("").string();
}

std::vector<std::string> overridden(std::vector<std::string> variables, const std::vector<std::string>& by) {
  for (const std::string& variable : by) {
    const std::string prefix = variable.substr(0, variable.find('=')) + '=';
    std::erase_if(variables, [&](const std::string& old) { return old.starts_with(prefix); });
    variables.push_back(variable);
  }
  return variables;
}

std::vector<std::string> minimal_environment(const std::string& folder) {
  return {"PATH=" + search_path(), "LANG=C.UTF-8", "HOME=" + folder, "TMPDIR=" + folder};
}

void grant(Request& request, const Confinement& confinement) {
  request.writable = {request.folder};
  for (const fs::path& path : confinement.writable) request.writable.push_back(fs::absolute(path));
  if (confinement.reads_anything) {
    request.readable = {"/"};
    return;
  }
  request.readable = {fs::path(request.folder) / request.executable};
  for (const fs::path& path : confinement.readable) request.readable.push_back(fs::absolute(path));
}

// Landlock refuses in silence, so the program's own complaint is all there is to go by. And runtimes try
// things that they can do without, so a refusal is not blamed if the program gives another reason.
std::string likely_denial(const Result& result, Denial noted, bool errors_merged) {
  if (result.signal == SIGSYS) return "make the system calls of another kind of processor";
  const auto says = [&](std::string_view words) { return result.errors.find(words) != std::string::npos; };
  const bool no_access = says("ermission denied") || says("AccessDenied") || says("EACCES");
  const bool not_permitted = says("peration not permitted") || says("EPERM");
  const bool silent = result.errors.empty() && !errors_merged;
  const bool no_socket = says("ocket") || says("name resolution") || says("UnknownHost") || says("dial ");
  constexpr const char* network = "open a network connection";
  if (noted == Denial::network_from_thread && no_socket) return network;
  if (no_access || not_permitted || no_socket || silent) {
    if (noted == Denial::network) return network;
    if (noted == Denial::file_change) return "change a file outside its working folder";
    if (noted == Denial::other_process) return "reach another process";
  }
  if (no_access) return "use a file outside its working folder";
  return not_permitted ? "reach another process or a part of the system" : "";
}

}  // namespace

Request request_for(const Command& command, const Limits& limits, const fs::path& folder) {
  Request request{.executable = executable_of(command),
                  .argv = command.argv,
                  .environment = overridden(minimal_environment(folder), command.environment),
                  .folder = folder,
                  .limits = limits,
                  .stack = std::min(limits.memory, largest_stack())};
  request.limits.memory = std::min(limits.memory, usable_memory());
  if (command.confinement) grant(request, *command.confinement);
  return request;
}

Request attached_request_for(const Command& command, ByteSize stack) {
  std::vector<std::string> inherited;
  for (char** variable = environ; *variable != nullptr; ++variable) inherited.emplace_back(*variable);
  return {.executable = executable_of(command),
          .argv = command.argv,
          .environment = overridden(std::move(inherited), command.environment),
          .folder = ".",
          .stack = std::min(stack, largest_stack())};
}

Result result_of(RunReport run_report, const Command& command) {
  Result result{.ending = run_report.ending,
                .exit_code = run_report.ending == Ending::exited ? run_report.code : 0,
                .signal = run_report.ending == Ending::signalled ? run_report.code : 0,
                .cpu_time = run_report.cpu_time,
                .wall_time = run_report.wall_time,
                .peak_memory = run_report.peak_memory,
                .deep_stack = run_report.deep_stack,
                .errors = std::move(run_report.errors),
                .warm = run_report.warm};
  if (run_report.ending == Ending::not_started) {
    result.start_failure =
        "cannot start " + command.argv.front() + ": " + std::generic_category().message(run_report.code);
  }
  if (command.confinement && (result.exit_code != 0 || result.signal != 0)) {
    result.denied = likely_denial(result, run_report.denial, command.merge_errors);
  }
  return result;
}

}  // namespace judge::process

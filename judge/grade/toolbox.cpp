#include "grade/toolbox.hpp"

#include <fmt/format.h>

namespace judge::grade {

Toolbox::Toolbox(Session& session, const Problem& problem)
    : session_(session), base_time_(problem.policies.tool_time_limit) {}

const program::Program& Toolbox::program_of(Worker& worker, const Tool& tool, std::string_view role) const {
  std::unique_lock lock(mutex_);
  ToolBuild& entry = builds_[tool.source.path];
  lock.unlock();

  const std::lock_guard building(entry.mutex);
  if (!entry.build) {
    const ExclusiveRunLock::Turn turn(worker.run_lock, ExclusiveRunLock::Company::any);
    entry.build = session_.builder.build(worker.runner, tool.source);
  }
  if (!entry.build->program)
    throw problem_fault(title_of(tool, role) + " does not compile", entry.build->log);
  return *entry.build->program;
}

process::Command Toolbox::command_of(Worker& worker, const Tool& tool, std::string_view role) const {
  process::Command command = program_of(worker, tool, role).command(limits().memory);
  command.warm_start = process::WarmStart::none;
  command.confinement.reset();
  if (session_.options.sandbox) command.confinement = process::Confinement{.reads_anything = true};
  return command;
}

process::Limits Toolbox::limits(std::uint64_t workload) const {
  constexpr std::uint64_t slowest_bytes_per_second = 2 << 20;
  const Duration time = base_time_ + std::chrono::seconds(workload / slowest_bytes_per_second);
  return {.cpu_time = time,
          .wall_time = time + std::chrono::seconds(1),
          .memory = ByteSize::mebibytes(2048),
          .output = ByteSize::mebibytes(1024)};
}

process::Result Toolbox::run(Worker& worker, const process::Command& command, std::uint64_t workload) const {
  const ExclusiveRunLock::Turn turn(worker.run_lock, ExclusiveRunLock::Company::any);
  return worker.runner.run(command, limits(workload));
}

std::string pass_as_file(process::Command& command, const std::string& name, const Blob& bytes) {
  if (!bytes.path().empty()) return fs::absolute(bytes.path()).string();
  command.files[name] = bytes;
  return name;
}

std::string title_of(const Tool& tool, std::string_view role) {
  return fmt::format("the {} {}", role, tool.source.path.filename().string());
}

ProblemFault failure_of(const std::string& title, const process::Result& result, std::string advice) {
  if (!result.denied.empty())
    advice = fmt::format("it tried to {}, which --no-sandbox allows", result.denied);
  const std::string how =
      result.ending == process::Ending::not_started ? result.start_failure : process::describe_ending(result);
  return problem_fault(fmt::format("{} failed: {}", title, how), result.errors, std::move(advice));
}

}  // namespace judge::grade

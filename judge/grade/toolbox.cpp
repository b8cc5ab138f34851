#include "grade/toolbox.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "program/outside_files.hpp"
#include "program/source_files.hpp"

namespace judge::grade {

namespace {

bool any_is_path(const std::vector<std::string>& arguments) {
  return std::ranges::any_of(arguments, program::names_outside_path);
}

bool gives_path_to_tool(const Case& test) {
  return (test.checker_arguments && any_is_path(*test.checker_arguments)) ||
         any_is_path(test.validator_arguments);
}

}  // namespace

Toolbox::Toolbox(Session& session, const Problem& problem)
    : session_(session),
      base_time_(problem.policies.tool_time_limit),
      memory_(problem.policies.tool_memory_limit),
      cases_name_files_(any_is_path(problem.checker_arguments) ||
                        std::ranges::any_of(problem.cases, gives_path_to_tool)) {}

const program::Program& Toolbox::program_of(Worker& worker, const Tool& tool, std::string_view role) const {
  std::unique_lock lock(mutex_);
  ToolBuild& entry = builds_[tool.source.path];
  lock.unlock();

  const std::lock_guard building(entry.mutex);
  if (!entry.build) {
    const ExclusiveRunLock::Turn turn(worker.run_lock, ExclusiveRunLock::Access::shared);
    entry.build = session_.builder.build(worker.runner, tool.source, {.unconfined = true});
    lock.lock();
    if (entry.build->program) built_.push_back(&*entry.build->program);
    lock.unlock();
  }
  if (!entry.build->program)
    throw problem_fault(title_of(tool, role) + " does not compile", entry.build->log);
  if (!cases_name_files_ && !any_is_path(tool.arguments)) return *entry.build->program;
  if (!entry.never_reused) {
    entry.never_reused = entry.build->program;
    entry.never_reused->key = program::unique_key();
  }
  return *entry.never_reused;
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
          .memory = memory_,
          .output = ByteSize::mebibytes(1024)};
}

process::Result Toolbox::run(Worker& worker, const process::Command& command, std::uint64_t workload) const {
  const ExclusiveRunLock::Turn turn(worker.run_lock, ExclusiveRunLock::Access::shared);
  process::Result result = worker.runner.run(command, limits(workload));
  const std::lock_guard lock(mutex_);
  for (const program::Program* built : built_) built->check_intact();
  return result;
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

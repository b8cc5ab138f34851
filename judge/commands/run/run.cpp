#include "commands/run/run.hpp"

#include <unistd.h>

namespace judge::commands::run {

RunResult run_once(grade::Session& session, const RunRequest& request, Observer& observer) {
  process::Runner& runner = session.workers.first().runner;
  observer.progress("compiling " + request.solution.name);
  const program::Build build = session.builder.build(runner, request.solution.source, request.build);
  observer.rest();
  RunResult result{.solution = request.solution.name, .compiler_log = build.log};
  if (!build.program) return result;

  process::Command command = build.program->command(request.memory_limit);
  command.confinement.reset();
  command.warm_start = process::WarmStart::none;
  command.environment.emplace_back("OUTPUT_PATH=/dev/stdout");
  if (request.capture) {
    command.folder = fs::current_path();
    command.input = Blob(read_to_end(STDIN_FILENO, "standard input"));
    result.run = runner.run(command, {.cpu_time = std::chrono::hours(24), .memory = request.memory_limit});
    result.run->errors = program::with_original_paths(build.program->origins, result.run->errors);
  } else {
    result.run = runner.run_attached(command, request.memory_limit);
  }
  if (result.run->ending == process::Ending::not_started) throw Error(result.run->start_failure);
  return result;
}

}  // namespace judge::commands::run

#include "commands/run/run.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <csignal>

#include "base/shell.hpp"
#include "grade/solution_io.hpp"
#include "process/which.hpp"

namespace judge::commands::run {
namespace {

Blob standard_input() { return Blob(read_to_end(STDIN_FILENO, "standard input")); }

/// What the program reads for a case. A function's driver takes a notation of its own.
Blob input_of_program(const grade::Context& context, const grade::BuiltSolution& built,
                      const grade::ReadyCase& ready) {
  if (!built.driver) return ready.input;
  const functions::FunctionCalls& functions = context.inputs.functions();
  return ready.arguments() != nullptr ? functions.call_input(*built.driver, *ready.arguments())
                                      : functions.call_input(*built.driver, ready.input);
}

void run_in_debugger(process::Runner& runner, process::Command command, const std::optional<Blob>& input,
                     ByteSize stack) {
  const TempFolder folder;
  std::string start = "set args " + shell_join({command.argv.begin() + 1, command.argv.end()});
  if (input) {
    write_file(folder.path() / "input", input->view().bytes());
    start += " < " + shell_quote((folder.path() / "input").native());
  }
  command.argv = {"gdb", "--quiet", "-ex", start, "-ex", "run", command.argv.front()};
  // Ctrl-C is the debugger's, to stop the program with.
  const auto handler = std::signal(SIGINT, SIG_IGN);
  runner.run_attached(command, stack);
  std::signal(SIGINT, handler);
}

void require_debugger(const Problem& problem, const program::Program& program) {
  const bool is_machine_code = program.unsized_command.argv.size() == 1;
  if (!is_machine_code) {
    throw Error(fmt::format("gdb cannot debug a program in {}", program.language),
                "--print-path shows the command that starts it, for that language's debugger");
  }
  if (problem.interactor || !problem.io.read.empty()) {
    throw Error("--gdb works only with a program that reads standard input, and with no interactor",
                "--gdb --print-path builds it for a debugger that you start yourself");
  }
  if (!process::which("gdb"))
    throw Error("--gdb needs `gdb`, which is not installed", "install it, as with: sudo apt install gdb");
}

}  // namespace

RunResult run_once(const grade::Context& context, const RunRequest& request, Observer& observer) {
  const Problem& problem = context.problem;
  grade::Worker& worker = context.session.workers.first();
  observer.progress("compiling " + request.solution.name);
  const grade::BuiltSolution built = grade::build_solution(context, worker, request.solution, request.build);
  observer.rest();
  RunResult result{.solution = request.solution.name, .compiler_log = built.build.log};
  if (!built.build.program) return result;
  const program::Program& program = *built.build.program;
  process::Command command = program.command(problem.memory_limit);
  result.command = command.argv;
  if (request.action == Action::build_only) return result;
  if (request.action == Action::debug) require_debugger(problem, program);

  std::optional<grade::ReadyCase> ready;
  const bool has_files = !problem.io.read.empty() || !problem.io.write.empty() || !command.files.empty();
  if (request.test != nullptr) {
    ready = problem.interactor ? grade::prepare_case(context, worker, *request.test)
                               : grade::load_case(context, worker, *request.test);
    result.case_name = request.test->name;
    if (!problem.interactor) result.answer = ready->answer;
    program::append(command.argv, request.test->solution_arguments);
  } else if (problem.interactor || has_files || built.driver || request.capture) {
    ready.emplace(standard_input());
  } else if (request.action == Action::debug && ::isatty(STDIN_FILENO) == 0) {
    ready.emplace(standard_input());
    if (const Descriptor terminal(::open("/dev/tty", O_RDONLY | O_CLOEXEC)); terminal)
      ::dup2(terminal.get(), STDIN_FILENO);
  }

  const Duration no_limit = std::chrono::hours(24);
  const bool needs_own_folder = ready && (has_files || !ready->extra_files.empty());
  if (request.action == Action::run && ready && (problem.interactor || needs_own_folder)) {
    // Two programs that wait for each other are found out only by the problem's time limit.
    grade::RunOptions options{.confirm = false};
    if (!problem.interactor) options.time_limit = no_limit;
    result.execution = grade::execute(context, worker, built, *ready, options);
    return result;
  }

  command.confinement.reset();
  command.warm_start = process::WarmStart::none;
  command.environment.emplace_back("OUTPUT_PATH=/dev/stdout");
  const std::optional<Blob> input =
      ready ? std::optional(input_of_program(context, built, *ready)) : std::nullopt;
  if (request.action == Action::debug) {
    run_in_debugger(worker.runner, command, input, problem.memory_limit);
    return result;
  }
  grade::Execution& execution = result.execution.emplace();
  process::Result& run = execution.result;
  if (request.capture) {
    command.folder = fs::current_path();
    command.input = input.value_or(Blob());
    run = worker.runner.run(command, {.cpu_time = no_limit, .memory = problem.memory_limit});
    run.errors = program::with_original_paths(program.origins, run.errors);
    execution.output = run.output;
  } else {
    if (input && ::dup2(input->open().get(), STDIN_FILENO) < 0) throw system_error("pass on the input");
    run = worker.runner.run_attached(command, problem.memory_limit);
  }
  program.check_intact();
  if (run.ending == process::Ending::not_started) throw Error(run.start_failure);
  execution.outcome.verdict = run.succeeded() ? Verdict::accepted : Verdict::runtime_error;
  if (!run.succeeded()) execution.outcome.message = process::describe_ending(run);
  return result;
}

}  // namespace judge::commands::run

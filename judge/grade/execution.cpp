#include "grade/execution.hpp"

#include "grade/context.hpp"
#include "grade/ending.hpp"
#include "grade/interactive.hpp"
#include "grade/protocol.hpp"
#include "grade/solution_io.hpp"
#include "program/crash.hpp"
#include "program/warm_start.hpp"

namespace judge::grade {
namespace {

/// Beside other jobs a program runs on to this multiple of its limit, to tell "nearly" from "far over".
constexpr double margin_when_shared = 1.2;

/// A solution on a case, set up so that it can be run more than once.
class Attempt {
 public:
  Attempt(const Context& context, Worker& worker, const BuiltSolution& built, const ReadyCase& ready,
          const RunOptions& run_options)
      : problem_(context.problem), worker_(worker), ready_(ready), program_(*built.build.program) {
    limits_.cpu_time = run_options.time_limit.value_or(time_limit_for(context.problem, built, ready.test));
    limits_.memory = program::widened_for_debugging(program_, problem_.memory_limit);
    limits_.output = problem_.output_limit;

    process::Command& command = plan_.solution = program_.command(problem_.memory_limit);
    if (!context.session.options.sandbox) command.confinement.reset();
    command.warm_start = process::WarmStart::none;
    if (run_options.warm && !problem_.interactor)
      program::allow_warm_start(worker.runner, context.session.cache, context.session.builder, program_,
                                command);

    if (problem_.interactor) {
      set_up_io(command, {}, ready, {});
      set_up_interactor(context.tools, ready);
    } else if (built.driver) {
      const functions::FunctionCalls& functions = context.inputs.functions();
      set_up_io(command, {}, ready,
                ready.arguments() != nullptr ? functions.call_input(*built.driver, *ready.arguments())
                                             : functions.call_input(*built.driver, ready.input));
    } else {
      io_ = problem_.io;
      set_up_io(command, io_, ready, ready.input);
    }
  }

  Execution run(double patience) {
    plan_.solution_limits = limits_;
    plan_.solution_limits.cpu_time = scaled(limits_.cpu_time, patience);
    plan_.solution_limits.wall_time = scaled(limits_.cpu_time, patience + 1) + std::chrono::seconds(1);

    Execution execution;
    if (interactor_ != nullptr) {
      process::InteractionResult interaction = worker_.runner.interact(plan_);
      interactor_->check_intact();
      ready_.input.check_unchanged();
      if (ready_.answer) ready_.answer->check_unchanged();
      execution = rule_on_interaction(problem_, {program_, *interactor_}, std::move(interaction), limits_);
    } else {
      execution.result = worker_.runner.run(plan_.solution, plan_.solution_limits);
      execution.outcome = rule_on_ending(program_, execution.result, limits_);
      fetch_output(execution, io_);
    }
    // Had it not been let run on, it would have been stopped before it reached that other limit.
    const Verdict verdict = execution.outcome.verdict;
    if (patience > 1 && execution.result.cpu_time > limits_.cpu_time &&
        (verdict == Verdict::memory_limit || verdict == Verdict::output_limit))
      execution.outcome = over_time_limit(limits_.cpu_time);
    // A warm run counts only if it passes, which it would not with a part of the build missing.
    if (!execution.result.warm || !execution.ended_well()) program_.check_intact();
    execution.time_limit = limits_.cpu_time;
    std::string& errors = execution.result.errors;
    if (!errors.empty()) errors = program::with_original_paths(program_.origins, errors);
    return execution;
  }

 private:
  void set_up_interactor(const Toolbox& tools, const ReadyCase& ready) {
    const Tool& tool = *problem_.interactor;
    interactor_ = &tools.program_of(worker_, tool, "interactor");
    plan_.interactor = tools.command_of(worker_, tool, "interactor");
    add_case_files(plan_.interactor, tool, problem_, ready, ready.answer.value_or(Blob()), nullptr);
    plan_.interactor_limits = tools.limits(ready.input.size());
    // A talkative solution keeps the interactor busy for as long as it runs itself.
    plan_.interactor_limits.cpu_time += limits_.cpu_time * 3;
    plan_.accepting_codes = {accepting_code(tool.protocol)};
  }

  const Problem& problem_;
  Worker& worker_;
  const ReadyCase& ready_;
  const program::Program& program_;
  const program::Program* interactor_ = nullptr;
  NamedFiles io_;
  process::Limits limits_;
  process::Interaction plan_;
};

// Cores share caches and execution units, so other runs can inflate CPU time. Rerunning every TLE would
// triple the time that a slow solution takes, so once one is proved, only those near the limit are tried
// again.
bool deserves_rerun(const Execution& execution, const BuiltSolution& built) {
  if (execution.outcome.verdict != Verdict::time_limit) return false;
  const process::Ending ending = execution.result.ending;
  if (ending == process::Ending::idle) return execution.result.cpu_time * 10 > execution.time_limit;
  const bool nearly = ending != process::Ending::cpu_limit &&
                      execution.result.cpu_time <= scaled(execution.time_limit, margin_when_shared);
  return nearly || !*built.proved_slow;
}

}  // namespace

Execution execute(const Context& context, Worker& worker, const BuiltSolution& built, const ReadyCase& ready,
                  const RunOptions& run_options) {
  Attempt attempt(context, worker, built, ready, run_options);
  const bool wary = run_options.confirm && context.session.workers.size() > 1;
  Execution execution;
  {
    const ExclusiveRunLock::Turn turn(worker.run_lock, ExclusiveRunLock::Access::shared);
    execution = attempt.run(wary ? std::max(run_options.patience, margin_when_shared) : run_options.patience);
    if (!wary || !turn.was_shared() || !deserves_rerun(execution, built)) return execution;
  }

  const ExclusiveRunLock::Turn turn(worker.run_lock, ExclusiveRunLock::Access::exclusive);
  // Another worker may have proved the point while this one waited.
  if (!deserves_rerun(execution, built)) return execution;
  execution = attempt.run(run_options.patience);
  if (execution.outcome.verdict == Verdict::time_limit) *built.proved_slow = true;
  return execution;
}

}  // namespace judge::grade

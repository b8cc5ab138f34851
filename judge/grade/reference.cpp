#include "grade/reference.hpp"

#include <fmt/format.h>

#include "grade/context.hpp"
#include "grade/fingerprint.hpp"

namespace judge::grade {

const BuiltSolution* Reference::built(Worker& worker) const {
  if (!context_.problem.reference) return nullptr;
  const std::lock_guard lock(building_);
  if (!built_) built_ = build_solution(context_, worker, *context_.problem.reference);
  if (!built_->compiled()) {
    throw problem_fault(fmt::format("the reference {} does not compile", built_->solution.name),
                        built_->build.log);
  }
  return &*built_;
}

void Reference::adopt(BuiltSolution solution) const {
  const std::lock_guard lock(building_);
  built_ = std::move(solution);
}

Reference::Attempt Reference::attempt(Worker& worker, const ReadyCase& ready, RunOptions options) const {
  const BuiltSolution& solution = *built(worker);
  options.confirm = false;
  options.time_limit = options.time_limit.value_or(std::max<Duration>(
      time_limit_for(context_.problem, solution, ready.test) * 5, std::chrono::seconds(10)));
  Execution execution = execute(context_, worker, solution, ready, options);
  if (execution.result.warm && !execution.ended_well() && execution.outcome.verdict != Verdict::time_limit) {
    options.warm = false;
    execution = execute(context_, worker, solution, ready, options);
  }
  if (!execution.ended_well() || !needs_answers(context_.problem)) return {std::move(execution)};
  const Blob answer = as_answer(context_, solution, execution);
  // A search holds many answers, and each output is an open file.
  return {std::move(execution), options.warm ? Blob(answer.text()) : answer};
}

std::optional<Blob> Reference::answer(Worker& worker, const ReadyCase& ready) const {
  if (!needs_answers(context_.problem) || !context_.problem.reference) return std::nullopt;
  const auto [execution, text] = attempt(worker, ready);
  if (text) return text;
  throw problem_fault(describe_failure(*built(worker), execution.outcome), execution.result.errors,
                      execution.outcome.hint);
}

std::optional<Blob> Reference::cached_answer(Worker& worker, const ReadyCase& ready) const {
  if (!needs_answers(context_.problem) || !context_.problem.reference) return std::nullopt;
  const Hash key = run_key(context_, worker, *built(worker), ready);
  std::optional<Blob> text = context_.session.recall("answer", key);
  if (!text) {
    text = answer(worker, ready);
    context_.session.keep("answer", key, *text);
  }
  return text;
}

std::string describe_failure(const BuiltSolution& reference, const score::CaseOutcome& outcome) {
  return fmt::format("the reference {} got {}: {}", reference.solution.name, to_string(outcome.verdict),
                     outcome.message);
}

bool needs_answers(const Problem& problem) {
  if (!problem.interactor) return true;
  // Only a testlib interactor leaves a record for a checker.
  return problem.interactor->protocol == Protocol::testlib && (has_checker(problem.checking));
}

Blob as_answer(const Context& context, const BuiltSolution& built, const Execution& execution) {
  return built.driver ? context.inputs.functions().answer_text(execution.output) : execution.output;
}

}  // namespace judge::grade

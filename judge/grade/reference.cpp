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

std::optional<Blob> Reference::answer(Worker& worker, const ReadyCase& ready) const {
  if (!needs_answers(context_.problem) || !context_.problem.reference) return std::nullopt;
  const BuiltSolution& solution = *built(worker);
  const Duration limit = std::max<Duration>(time_limit_for(context_.problem, solution, ready.test) * 5,
                                            std::chrono::seconds(10));
  const Execution execution =
      execute(context_, worker, solution, ready, {.time_limit = limit, .confirm = false});
  if (!execution.ended_well()) {
    throw problem_fault(fmt::format("the reference {} got {}: {}", solution.solution.name,
                                    to_string(execution.ruling.verdict), execution.ruling.message),
                        execution.result.errors, execution.ruling.hint);
  }
  return as_answer(context_, solution, execution);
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

bool needs_answers(const Problem& problem) {
  if (!problem.interactor) return true;
  // Only a testlib interactor leaves a record for a checker.
  return problem.interactor->protocol == Protocol::testlib && (has_checker(problem.checking));
}

Blob as_answer(const Context& context, const BuiltSolution& built, const Execution& execution) {
  return built.driver ? context.inputs.functions().answer_text(execution.output) : execution.output;
}

}  // namespace judge::grade
